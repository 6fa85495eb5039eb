import { h, setText } from "../util/dom.ts";
import type { Cell } from "../wasm/index.ts";

/** The words that lie on the stars, for a newcomer. They never take a tap. */
export class Banners {
  readonly #cue = h("div", { class: "first-cue", hidden: true }, h("i"), h("span"));
  readonly element = h("div", { class: "banners", "aria-hidden": "true" }, this.#cue);

  /** Points a newcomer to a cell, or to none. */
  pointAt(cell: Cell | undefined, words: string): void {
    this.#cue.hidden = !cell;
    if (!cell) return;
    this.#cue.style.setProperty("--column", String(cell[0]));
    this.#cue.style.setProperty("--row", String(cell[1]));
    setText(this.#cue.children[1], words);
  }
}
