// The pieces of which endings are made.

import { type Child, h } from "../../util/dom.ts";
import { lettering } from "../../widgets/lettering.ts";

export function line(words: string, style?: string): HTMLElement {
  return h("p", { class: style }, words);
}

/** The title of a closing dialog, on its ribbon. */
export function ribbon(words: string, isLoss: boolean): HTMLElement {
  return h("span", { class: isLoss ? "ribbon loss" : "ribbon" }, lettering(words));
}

/** A figure with its name. The name is read first, and shown below. */
export function fact(name: string, ...figure: Child[]): HTMLElement {
  return h("p", { class: "fact" }, h("small", {}, `${name} `), h("strong", {}, ...figure), " ");
}

export function facts(...children: Child[]): HTMLElement {
  return h("div", { class: "facts" }, ...children);
}
