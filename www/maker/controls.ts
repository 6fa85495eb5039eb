// The maker's own kinds of control.
import { button, type Child, h, setAttribute, setText } from "../util/dom.ts";
import { icon, iconButton, nameButton, repeating } from "../widgets/icons.ts";
import { DRAWINGS } from "./icons.ts";
import type { MakerNeeds } from "./services.ts";

/** A button with a drawing beside its name, which may change. */
export class Action {
  readonly element: HTMLButtonElement;
  readonly #name = h("span");

  /** While it is disabled it keeps the focus, and does nothing. */
  constructor(needs: Pick<MakerNeeds, "guard">, drawing: string, act: () => void, style?: string) {
    const press = (): void => {
      if (this.element.getAttribute("aria-disabled") !== "true") needs.guard(act);
    };
    this.element = button(icon(drawing), press, style);
    this.element.append(this.#name);
  }

  show(name: string, isEnabled = true): void {
    setText(this.#name, name);
    nameButton(this.element, name);
    setAttribute(this.element, "aria-disabled", !isEnabled);
  }
}

export interface Stepper {
  element: HTMLElement;
  show(): void;
}

export interface StepperOptions {
  label: string;
  /** In the place of the label, for those who see. */
  picture?: Element;
  step?: number;
  least?: number;
  get(): number;
  /** The editor brings a figure within its limits. */
  set(figure: number): void;
}

/** A figure that is typed, or stepped by two buttons. */
export function stepper(needs: MakerNeeds, options: StepperOptions): Stepper {
  const { label, picture, step = 1, least = 1, get } = options;
  const words = needs.words().maker;
  const box = h("input", { type: "text", inputmode: "numeric", maxlength: 8, "aria-label": label });
  let shown: number | undefined;
  const show = (): void => {
    // News from the coach must not wipe out what is being typed.
    if (get() !== shown) box.value = String(get());
    shown = get();
  };
  const set = (figure: number): void => {
    if (Number.isInteger(figure)) needs.guard(() => options.set(Math.max(least, figure)));
    shown = undefined;
    show();
  };
  const nudge = (drawing: string, name: string, next: () => number): HTMLElement =>
    repeating(
      iconButton(drawing, name, () => {
        set(next() * step);
        needs.announce(`${label}: ${needs.words().number(get())}`);
      }),
    );
  // An input method may type its digits in full width, and a thousand may have its separator.
  box.onchange = () =>
    set(Number.parseInt(box.value.normalize("NFKC").replace(/[\s.,']/g, ""), 10));
  box.onfocus = () => box.select();
  show();
  const element = h(
    "div",
    { class: "stepper" },
    h("span", { "aria-hidden": "true" }, picture ?? label),
    nudge(DRAWINGS.minus, words.less(label), () => Math.ceil(get() / step) - 1),
    box,
    nudge(DRAWINGS.plus, words.more(label), () => Math.floor(get() / step) + 1),
  );
  return { element, show };
}

export interface PickOptions {
  group: string;
  name: string;
  isChosen: boolean;
  onChosen(): void;
}

/** A radio button that is all picture, so that the arrow keys move among its kind. */
export function pick(
  { group, name, isChosen, onChosen }: PickOptions,
  ...face: Child[]
): HTMLElement {
  const radio = h("input", { type: "radio", name: group, checked: isChosen, "aria-label": name });
  radio.onchange = onChosen;
  const picture = h("span", { "aria-hidden": "true" }, ...face);
  return h("label", { class: "pick", title: name }, radio, picture);
}

export function picks(style: string, name: string, options: Child[]): HTMLElement {
  return h("div", { class: style, role: "radiogroup", "aria-label": name }, ...options);
}
