import { h } from "../util/dom.ts";

type Draw = (words: string) => SVGElement | undefined;

let draw: Draw | undefined;

/**
 * Words or figures in the game's display letters, as high as the font size around them, or as wide
 * as there is room. `--lettering` sets their colour. A script that has no drawn letters stays text.
 */
export function lettering(words: string): HTMLElement {
  const drawing = draw?.(words);
  if (drawing) {
    return h("span", { class: "lettering" }, drawing, h("span", { class: "unseen" }, words));
  }
  const plain = h("span", { class: "lettering plain" }, words);
  plain.style.setProperty("--letters", String(words.length));
  return plain;
}

/** Call when the letters have loaded. What `root` shows as text until then is drawn too. */
export function useLetters(drawLetters: Draw, root: Element): void {
  draw = drawLetters;
  for (const plain of root.querySelectorAll(".lettering.plain")) {
    plain.replaceWith(lettering(plain.textContent ?? ""));
  }
}
