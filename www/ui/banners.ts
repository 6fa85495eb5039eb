import type { Strings } from "../i18n/en/index.ts";
import { h, setText } from "../util/dom.ts";
import type { Cell, Frame, State } from "../wasm/index.ts";

const SHOUT_MS = 1100;

/** The words that appear over the board. They never take a tap; a screen reader is told apart. */
export class Banners {
  readonly #shout = h("div", { class: "shout" });
  readonly #title = h("strong");
  readonly #detail = h("span");
  readonly #card = h("div", { class: "card", hidden: true }, this.#title, this.#detail);
  readonly #cue = h("div", { class: "first-cue", hidden: true }, h("i"), h("span"));
  readonly element = h(
    "div",
    { class: "banners", "aria-hidden": "true" },
    this.#cue,
    this.#shout,
    this.#card,
  );
  #shouting: Animation | undefined;

  /** Shows a word for a moment, the larger the higher its `rank`. */
  shout(words: string, rank: number, isCalm: boolean): void {
    setText(this.#shout, words);
    this.#shout.dataset.rank = String(rank);
    const opacity = { opacity: [0, 1, 1, 1, 0], offset: [0, 0.12, 0.24, 0.78, 1] };
    const leap = {
      scale: [0.4, 1.15, 1, 1, 1.05],
      translate: ["0 0", "0 0", "0 0", "0 0", "0 -40%"],
    };
    this.#shouting?.cancel();
    this.#shouting = this.#shout.animate(isCalm ? opacity : { ...opacity, ...leap }, SHOUT_MS);
  }

  /** The level card while a board rains in, and the bonus while a dead one is swept. */
  follow({ phase, countdown }: Frame, state: State, heading: string, text: Strings): void {
    const isCounting = phase === "sweeping" && countdown !== undefined;
    const hasCard = isCounting || phase === "dealing";
    this.#card.toggleAttribute("hidden", !hasCard);
    this.#shout.toggleAttribute("hidden", hasCard);
    if (isCounting) {
      const { starsLeft } = state;
      setText(this.#title, text.bonus(countdown.bonus));
      setText(this.#detail, starsLeft === 0 ? text.perfect : text.starsLeft(starsLeft));
    } else if (phase === "dealing") {
      setText(this.#title, heading);
      setText(this.#detail, state.target === undefined ? "" : text.target(state.target));
    }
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
