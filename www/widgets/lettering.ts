import { h } from "../util/dom.ts";
import { drawLetters } from "./letters.ts";

/**
 * Words or figures in the game's display letters, as high as the font size around them, or as wide
 * as there is room. `--lettering` sets their colour. A script that has no drawn letters stays text.
 */
export function lettering(words: string): HTMLElement {
  const drawing = drawLetters(words);
  if (drawing) {
    return h("span", { class: "lettering" }, drawing, h("span", { class: "unseen" }, words));
  }
  const plain = h("span", { class: "lettering plain" }, words);
  plain.style.setProperty("--letters", String(words.length));
  return plain;
}
