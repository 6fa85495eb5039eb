import { button, setAttribute, svg } from "../util/dom.ts";

/** Line drawings in a box of 24. */
export const ICONS = {
  play: "M8 5v14l11-7Z",
  bin: "M4 7h16M10 7V4h4v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  again: "M19.5 13A7.5 7.5 0 1 1 18 7.5M19 3.5V8h-4.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  back: "M14.5 5 8 12l6.5 7",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5ZM15.5 9.5q2 2.5 0 5M18 6.5q4.5 5.5 0 11",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5ZM16 9.5l5 5M21 9.5l-5 5",
  undo: "M8.5 5 4 9.5 8.5 14M4.5 9.5H15a5 5 0 0 1 0 10h-4",
  redo: "M15.5 5 20 9.5 15.5 14M19.5 9.5H9a5 5 0 0 0 0 10h4",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8ZM10 21h4",
  zoom: "M15.5 15.5 21 21M10.5 4a6.5 6.5 0 1 0 .01 0M8 10.5h5M10.5 8v5",
  hammer: "M12.5 2.5l9 9-5 5-9-9ZM11.5 11.5l-8 8 1 1 8-8",
  brush: "M21 3 11.5 10l2.5 2.5ZM9.5 13C5 13 7 18.5 3 20c5 2 10-1 8.5-5.5Z",
  shuffle: "M3 7h3c5 0 5 10 10 10h5M3 17h3c5 0 5-10 10-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  send: "M21 3 3 10.5l7.5 3 3 7.5ZM10.5 13.5 21 3",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2.5 1-4 2.5-5.5.5 1.5 1 2 2 2.5C9 8 10 4.5 12 2Z",
  eye: "M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12ZM12 9a3 3 0 1 0 .01 0",
  tick: "M5 12.5 10 17.5 19 7",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4L12 17.4l-5.6 3.1 1.2-6.4L3 9.7l6.2-.8Z",
};

export function icon(drawing: string): SVGElement {
  const box = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: drawing }));
}

export function iconButton(drawing: string, label: string, onclick: () => void): HTMLButtonElement {
  const round = button(icon(drawing), onclick, "round");
  nameButton(round, label);
  return round;
}

/** For a button that steps, and so may be pressed many times in a row. */
export function repeating(stepper: HTMLButtonElement): HTMLButtonElement {
  stepper.dataset.repeats = "";
  return stepper;
}

/** For a screen reader, and as a tooltip. */
export function nameButton(target: HTMLElement, label: string): void {
  setAttribute(target, "aria-label", label);
  setAttribute(target, "title", label);
}

/** Three stars, of which `earned` are filled. */
export function starRow(earned: number, label: string): HTMLElement {
  const row = document.createElement("span");
  row.className = "stars";
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", label);
  for (const place of [1, 2, 3]) {
    row.appendChild(icon(ICONS.star)).classList.toggle("earned", place <= earned);
  }
  return row;
}
