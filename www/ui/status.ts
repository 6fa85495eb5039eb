import type { Scene } from "../game/messages.ts";
import type { Strings } from "../i18n/en/index.ts";
import { button, h, setText } from "../util/dom.ts";
import { hintWords } from "./hint-words.ts";

/** Words that stand in for the usual two lines. */
export interface Captions {
  caption: string;
  aside: string;
}

/** The two lines beside the board: what a tap will do, and an aside about the board. */
export class Status {
  readonly element: HTMLElement;

  readonly #main = h("p", { class: "preview" });
  readonly #aside = h("span");
  readonly #review: HTMLButtonElement;

  constructor(onReview: () => void) {
    this.#review = button("", onReview, "small");
    const aside = h("p", { class: "aside" }, this.#aside, this.#review);
    this.element = h("div", { class: "status" }, aside, this.#main);
  }

  render(scene: Scene, text: Strings, captions: Partial<Captions> | undefined): void {
    const aside = captions?.aside ?? asideOf(scene, text);
    const last = aside === undefined && scene.state.status === "playing" && scene.lastBoard;
    setText(this.#main, captions?.caption ?? mainOf(scene, text));
    setText(this.#aside, last ? text.lastBoard(last.score) : (aside ?? ""));
    this.#aside.classList.toggle("advice", Boolean(scene.hand.advice || captions?.caption));
    setText(this.#review, text.review);
    this.#review.hidden = !last;
  }
}

function mainOf({ state, hand, lastMove }: Scene, text: Strings): string {
  const { selection, selectionPoints } = state;
  if (hand.armed) return hand.armed === "hammer" ? text.pickForHammer : text.pickForBrush;
  if (selection.length > 0) return text.preview(selection.length, selectionPoints);
  if (hand.tip) return text.tips[hand.tip];
  if (hand.advice && !hand.hint) return text.hintAgain;
  // A new button alone would not tell a newcomer what they have won.
  return (lastMove?.earned ?? []).map((item) => text.earned(text.items[item])).join(" ");
}

function asideOf({ state, view, hand }: Scene, text: Strings): string | undefined {
  if (hand.isThinking) return text.thinking;
  const advice = hintWords(hand, text);
  // A tip has the line that would say so.
  if (advice) return hand.tip && !hand.hint ? `${advice} · ${text.hintAgain}` : advice;
  return view.isLate
    ? `${text.starsLeft(state.starsLeft)} · ${text.bonus(state.bonus)}`
    : undefined;
}
