import type { Strings } from "../../i18n/en.ts";
import { afterDelay } from "../../util/after-delay.ts";
import { type Child, h, setText } from "../../util/dom.ts";
import type { Cue, Frame, Scene } from "../../wasm/index.ts";
import type { GameEvent } from "../../wasm/messages.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { lettering } from "../../widgets/lettering.ts";
import type { Look } from "../../widgets/look.ts";
import { headingText } from "../heading.ts";

/** A stamp and its tally stay so long, even over the next board if the player skips ahead. */
const STAMP_READ_MS = 900;

/** The card that names a new board, and the one that says what it has paid, with a stamp if it is passed. */
export class Cards {
  readonly #layer: HTMLElement;
  readonly #look: Look;
  #card: HTMLElement | undefined;
  #phase: Frame["phase"] | undefined;
  #isBeingRead = false;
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
    const isCued = (kind: Cue["kind"]): boolean => cues.some((cue) => cue.kind === kind);
    if (this.#isBeingRead ? isCued("select") : phase !== this.#phase) this.#clear();
    this.#phase = phase;
    if (phase === "dealing" && !this.#card) this.#open(this.#dealt(scene, text));
    if (isCued("passed")) this.#stamp(this.#passed(scene, text));
    if (phase !== "sweeping") return;
    if (countdown && !this.#card) this.#open(this.#swept(scene, text));
    if (countdown && this.#bonus.isConnected) setText(this.#bonus, text.bonus(countdown.bonus));
  }

  onNewPosition(type: GameEvent["type"]): void {
    if (type !== "level" || !this.#isBeingRead) this.#clear();
  }

  #clear(): void {
    this.#card?.remove();
    this.#card = undefined;
    this.#isBeingRead = false;
  }

  #stamp(card: HTMLElement): void {
    this.#open(card);
    this.#isBeingRead = true;
    afterDelay(card, STAMP_READ_MS, () => {
      if (card !== this.#card) return;
      this.#isBeingRead = false;
      // During a sweep or a deal it stays to the end, where another card would only blink.
      if (this.#phase === "playing" || this.#phase === "ended") this.#clear();
    });
  }

  #open(card: HTMLElement): void {
    this.#clear();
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
    const words = text.tally;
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
