import { type Child, h } from "../util/dom.ts";

/** One part of a screen whose layout is `"plates"`. There is none if it would be empty. */
export function plate(...children: Child[]): Child {
  return children.some(Boolean) && h("div", { class: "plate" }, ...children);
}
