import type { Strings } from "../i18n/en.ts";
import { n } from "../i18n/number.ts";
import type { State } from "../wasm.ts";
import { h, setAttribute, setText } from "./dom.ts";
import { ICONS, icon, iconButton, nameButton } from "./icons.ts";

export interface HudFacts {
  text: Strings;
  heading: string;
  state: State;
  /** `undefined` in a game that sets no records. */
  best: number | undefined;
  isMuted: boolean;
}

/** The level, the score, the best score and the bar towards the target. */
export class Hud {
  readonly element: HTMLElement;
  readonly score = h("span");
  readonly badge = h("span", { class: "badge" }, icon(ICONS.star), icon(ICONS.tick));

  readonly #menu: HTMLButtonElement;
  readonly #mute: HTMLButtonElement;
  readonly #heading = h("span", { class: "heading" });
  readonly #best = h("span", { class: "best" });
  readonly #scoreLabel = h("span", { class: "unseen" });
  readonly #fill = h("span", { class: "fill" });
  readonly #goalText = h("span");
  readonly #goal = h(
    "div",
    { class: "goal" },
    h("span", { class: "bar" }, this.#fill),
    this.badge,
    this.#goalText,
  );
  #facts: HudFacts | undefined;
  #shownScore = 0;
  #shownBest: number | undefined;

  constructor(onMenu: () => void, onMute: () => void) {
    this.#menu = iconButton(ICONS.menu, "", onMenu);
    this.#mute = iconButton(ICONS.sound, "", onMute);
    this.element = h(
      "div",
      { class: "hud" },
      this.#menu,
      h("div", { class: "standing" }, this.#heading, this.#best),
      this.#mute,
      h("div", { class: "score", part: "score" }, this.#scoreLabel, this.score),
      this.#goal,
    );
  }

  render(facts: HudFacts): void {
    const { text, heading, state, isMuted } = facts;
    this.#facts = facts;
    nameButton(this.#menu, text.menu);
    nameButton(this.#mute, text.mute);
    setAttribute(this.#mute, "aria-pressed", isMuted);
    this.#mute.querySelector("path")?.setAttribute("d", isMuted ? ICONS.muted : ICONS.sound);
    setText(this.#heading, heading);
    setText(this.#scoreLabel, `${text.score} `);
    const { target, rivalScore } = state;
    const toBeat = rivalScore === undefined ? "" : text.toBeat(rivalScore);
    setText(this.#goalText, target === undefined ? toBeat : text.target(target));
    this.#goal.classList.toggle("absent", (target ?? rivalScore) === undefined);
    this.#renderScore();
  }

  /** Takes the score on show, which trails the real one while points are in flight. */
  roll(score: number): void {
    if (score === this.#shownScore) return;
    this.#shownScore = score;
    this.#renderScore();
  }

  #renderScore(): void {
    if (!this.#facts) return;
    const { text, state, best } = this.#facts;
    const score = this.#shownScore;
    setText(this.score, n(score));
    const describe = state.assisted ? text.bestAssisted : text.best;
    // A dead board is in the records at once; showing that would give away the bonus.
    if (state.status === "playing" || score === state.score) this.#shownBest = best;
    const bestSoFar = Math.max(this.#shownBest ?? 0, score);
    setText(this.#best, best === undefined ? "" : describe(bestSoFar));

    // The bar covers this board's part of the way, or it would hardly move in later levels.
    const goal = state.target ?? (state.rivalScore ?? 0) + 1;
    const start = state.score - state.boardScore;
    const progress = score >= goal ? 1 : Math.max(0, (score - start) / (goal - start));
    this.#fill.style.translate = `${(progress - 1) * 100}%`;
    this.#goal.classList.toggle("reached", score >= goal);
  }
}
