import type { Scene } from "../game/messages.ts";
import type { Strings } from "../i18n/en.ts";
import { button, h, setText } from "../util/dom.ts";
import { hintWords } from "./hint-words.ts";
import { itemNoteWords, prizeWords } from "./item-words.ts";

/** Words that stand in for the usual two lines. */
export interface Captions {
  caption: string;
  aside: string;
}

/** The two lines beside the board: what a tap will do, and an aside about the board. */
export class Status {
  readonly element: HTMLElement;

  readonly #main = h("p", { class: "preview" });
  readonly #prize = h("p", { class: "would-earn", "data-control": "items" });
  readonly #itemNote = h("p", { class: "item-note", "data-control": "items" });
  readonly #aside = h("span");
  readonly #review: HTMLButtonElement;

  constructor(onReview: () => void) {
    this.#review = button("", onReview, "review");
    this.#review.dataset.control = "hint";
    const aside = h("p", { class: "aside" }, this.#aside, this.#review);
    this.element = h(
      "div",
      { class: "status" },
      aside,
      h("div", { class: "next-tap" }, this.#main, this.#prize, this.#itemNote),
    );
  }

  render(scene: Scene, text: Strings, captions: Partial<Captions> | undefined): void {
    const aside = captions?.aside ?? asideOf(scene, text);
    const last = aside === undefined && scene.state.status === "playing" && scene.lastBoard;
    setText(this.#main, captions?.caption ?? mainOf(scene, text));
    setText(this.#prize, prizeWords(scene, text));
    setText(this.#itemNote, itemNoteWords(scene, text));
    this.#prize.classList.toggle("lost", !scene.view.prizes.some(({ fits }) => fits));
    setText(this.#aside, last ? text.lastBoard(last.score) : (aside ?? ""));
    this.#aside.classList.toggle("advice", Boolean(scene.hand.advice || captions?.caption));
    setText(this.#review, text.review);
    this.#review.hidden = !last;
  }
}

function mainOf({ state, hand, groups }: Scene, text: Strings): string {
  const { selection, selectionPoints } = state;
  if (hand.armed) return hand.armed === "hammer" ? text.pickForHammer : text.pickForBrush;
  if (selection.length > 0) return text.preview(selection.length, selectionPoints);
  if (hand.tip) return text.tips[hand.tip];
  if (state.status === "playing" && groups.length === 0) return text.pickAnItem;
  return hand.advice && !hand.hint ? text.hintAgain : "";
}

function asideOf({ state, view, hand }: Scene, text: Strings): string | undefined {
  if (hand.isThinking) return text.thinking;
  const advice = hintWords(hand, text);
  // A tip has the line that would say so.
  if (advice) return hand.tip && !hand.hint ? `${advice} · ${text.hintAgain}` : advice;
  if (!view.isLate) return undefined;
  const bonus = view.starsToBonus > 0 ? text.toBonus(view.starsToBonus) : text.bonus(state.bonus);
  return `${text.starsLeft(state.starsLeft)} · ${bonus}`;
}
