import { h } from "../util/dom.ts";

/** Words or figures in the game's display letters, as high as the font size around them. */
export function lettering(words: string): HTMLElement {
  return h("span", { class: "lettering" }, words);
}
