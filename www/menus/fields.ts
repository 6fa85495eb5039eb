// Form controls, each inside its label.
import { h } from "../util/dom.ts";

export function field(label: string, control: HTMLElement): HTMLElement {
  const style = control.matches("textarea, progress") ? "field stacked" : "field";
  return h("label", { class: style }, h("span", {}, label), control);
}

export function toggle(
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): HTMLElement {
  const box = h("input", { type: "checkbox", role: "switch", checked: isOn });
  box.onchange = () => onChange(box.checked);
  return field(label, box);
}

export function choice<Value extends string>(
  label: string,
  names: Record<Value, string>,
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLElement {
  const options = Object.entries<string>(names).map(([value, name]) =>
    h("option", { value, selected: value === chosen }, name),
  );
  const list = h("select", {}, ...options);
  list.onchange = () => onChange(list.value as Value);
  return field(label, list);
}

/** Where a screen says why something did not work. */
export function faultLine(): HTMLElement {
  return h("p", { class: "fault", role: "alert" });
}
