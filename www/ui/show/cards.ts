import type { Scene } from "../../game/messages.ts";
import type { Strings } from "../../i18n/en/index.ts";
import { type Child, h, setText } from "../../util/dom.ts";
import type { Frame } from "../../wasm/index.ts";
import { headingText } from "../heading.ts";
import { ICONS, icon } from "../icons.ts";
import { lettering } from "../lettering.ts";
import type { Look } from "../look.ts";

/** The card that names a new board, and the one that says what it has paid, with a stamp if it is passed. */
export class Cards {
  readonly #layer: HTMLElement;
  readonly #look: Look;
  #card: HTMLElement | undefined;
  #phase: Frame["phase"] | undefined;
  readonly #bonus = h("strong");

  constructor(layer: HTMLElement, look: Look) {
    this.#layer = layer;
    this.#look = look;
  }

  get isShown(): boolean {
    return this.#card !== undefined;
  }

  follow({ phase, cues, countdown }: Frame, scene: Scene): void {
    const { text } = this.#look;
    if (phase !== this.#phase) this.clear();
    this.#phase = phase;
    if (phase === "dealing" && !this.#card) this.#open(this.#dealt(scene, text));
    if (phase !== "sweeping") return;
    if (cues.some(({ kind }) => kind === "passed")) this.#open(this.#passed(scene, text));
    else if (countdown && !this.#card) this.#open(this.#swept(scene, text));
    if (countdown && this.#bonus.isConnected) setText(this.#bonus, text.bonus(countdown.bonus));
  }

  clear(): void {
    this.#card?.remove();
    this.#card = undefined;
  }

  #open(card: HTMLElement): void {
    this.clear();
    this.#card = card;
    this.#layer.append(card);
  }

  #dealt({ state, view }: Scene, text: Strings): HTMLElement {
    const name = h("div", { class: "name" }, lettering(headingText(view.heading, this.#look)));
    const target = state.target !== undefined && text.target(state.target);
    return h("div", { class: "card" }, name, target);
  }

  /** Good news only: a bonus of nothing goes unsaid. */
  #passed({ state, view, groups, lastMove }: Scene, text: Strings): HTMLElement {
    const row = (label: string, figure: Child, style?: string): HTMLElement =>
      h("p", { class: style }, h("span", {}, label), h("b", {}, figure));
    // A board whose pops have run out is not dead, and pays none.
    const hasBonus = state.bonus > 0 && groups.length === 0;
    const bonus = `+${text.number(state.bonus)}`;
    const pops = state.boardScore - (hasBonus ? state.bonus : 0);
    const words = text.show.tally;
    const rows = [
      !hasBonus && state.target !== undefined && row(text.target(state.target), icon(ICONS.tick)),
      (hasBonus || pops !== state.score) && row(words.pops, `+${text.number(pops)}`),
      hasBonus && row(state.starsLeft === 0 ? text.perfect : words.bonus(state.starsLeft), bonus),
      row(text.score, lettering(text.number(state.score)), "final"),
      ...(lastMove?.earned ?? []).map((item) =>
        h("p", { class: "won" }, text.earned(text.items[item])),
      ),
    ];
    const stamp = h("div", { class: "stamp" }, lettering(text[view.ending ?? "levelClear"]));
    return h("div", { class: "card cleared" }, stamp, ...rows);
  }

  /** The bonus falls with each star that is swept, unless nothing will be left of it. */
  #swept({ state }: Scene, text: Strings): HTMLElement {
    const { starsLeft, bonus } = state;
    const detail = starsLeft === 0 ? text.perfect : text.starsLeft(starsLeft);
    return h("div", { class: "card" }, bonus > 0 && this.#bonus, h("span", {}, detail));
  }
}
