import type { Strings } from "../i18n/en/index.ts";
import { h, setText } from "../util/dom.ts";
import type { Cell, Frame, State } from "../wasm/index.ts";
import { lettering } from "./lettering.ts";

/** The words that appear over the board. They never take a tap; a screen reader is told apart. */
export class Banners {
  readonly #cue = h("div", { class: "first-cue", hidden: true }, h("i"), h("span"));
  /** It lies on the stars, and scrolls with them. */
  readonly element = h("div", { class: "banners", "aria-hidden": "true" }, this.#cue);
  /** For cards and praise, which stay in view however the board is zoomed. */
  readonly headlines = h("div", { class: "banners headlines", "aria-hidden": "true" });
  #card: HTMLElement | undefined;

  /** The level card, while a board rains in. */
  follow({ phase, cues }: Frame, { target }: State, heading: string, text: Strings): void {
    if (phase !== "dealing" || cues.some(({ kind }) => kind === "deal")) {
      this.#card?.remove();
      this.#card = undefined;
    }
    if (phase !== "dealing" || this.#card) return;
    const title = h("div", { class: "name" }, lettering(heading));
    this.#card = h("div", { class: "card" }, title, target !== undefined && text.target(target));
    this.headlines.append(this.#card);
  }

  /** Points a newcomer to a cell, or to none. */
  pointAt(cell: Cell | undefined, words: string): void {
    this.#cue.hidden = !cell;
    if (!cell) return;
    this.#cue.style.setProperty("--column", String(cell[0]));
    this.#cue.style.setProperty("--row", String(cell[1]));
    setText(this.#cue.children[1], words);
  }
}
