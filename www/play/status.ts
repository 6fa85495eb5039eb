import type { Strings } from "../i18n/en.ts";
import { button, h, setText } from "../util/dom.ts";
import type { Scene } from "../wasm/index.ts";
import { hintWords, pieceWords } from "./hint-words.ts";
import type { Act, Intent } from "./intents.ts";
import { itemNoteWords, prizeWords } from "./item-words.ts";
import { tideWords } from "./rise/words.ts";

/** Words that stand in for the usual two lines. */
export interface Captions {
  caption: string;
  aside: string;
}

/** What the button beside the aside does just now. */
interface Action {
  label: string;
  intent: Intent;
  /** Whether it is the thing to do next, and so stands out. */
  isOnward?: boolean;
}

/** The two lines beside the board: what a tap will do, and an aside about the board. */
export class Status {
  readonly element: HTMLElement;

  readonly #main = h("p", { class: "preview" });
  readonly #prize = h("p", { class: "would-earn", "data-control": "items" });
  readonly #itemNote = h("p", { class: "item-note", "data-control": "items" });
  readonly #aside = h("span");
  readonly #button: HTMLButtonElement;
  #action: Action | undefined;

  constructor(act: Act) {
    this.#button = button("", () => this.#action && act(this.#action.intent), "review");
    const aside = h("p", { class: "aside" }, this.#aside, this.#button);
    this.element = h(
      "div",
      { class: "status" },
      aside,
      h("div", { class: "next-tap" }, this.#main, this.#prize, this.#itemNote),
    );
  }

  render(scene: Scene, text: Strings, captions: Partial<Captions> | undefined): void {
    const aside = captions?.aside ?? asideOf(scene, text);
    const isFree = aside === undefined && scene.state.status === "playing";
    const lastScore = isFree ? scene.lastScore : undefined;
    setText(this.#main, captions?.caption ?? mainOf(scene, text));
    setText(this.#prize, prizeWords(scene, text));
    setText(this.#itemNote, itemNoteWords(scene, text));
    this.#prize.classList.toggle("lost", !scene.view.prizes.some(({ fits }) => fits));
    setText(this.#aside, lastScore === undefined ? (aside ?? "") : text.lastBoard(lastScore));
    this.#aside.classList.toggle(
      "advice",
      Boolean(scene.hand.reason || scene.hand.hint || captions?.caption),
    );
    this.#action = actionOf(scene, text) ?? (lastScore === undefined ? undefined : review(text));
    setText(this.#button, this.#action?.label ?? "");
    this.#button.hidden = !this.#action;
    this.#button.classList.toggle("onward", this.#action?.isOnward === true);
    this.#button.dataset.control = this.#action?.intent.type === "choose" ? "hint" : "";
  }
}

export function actionOf(
  { state, view: { offers }, hand }: Scene,
  text: Strings,
): Action | undefined {
  if (offers.giveUp) return { label: text.giveUp, intent: { type: "giveUp" } };
  if (offers.finish) return { label: text.finish, intent: { type: "finish" }, isOnward: true };
  if (hand.wayBack === undefined) return undefined;
  const label = text.journey.takeBack(state.moves - hand.wayBack);
  return { label, intent: { type: "goBack", moves: hand.wayBack }, isOnward: true };
}

function review(text: Strings): Action {
  return { label: text.review, intent: { type: "choose", choice: { kind: "review" } } };
}

function mainOf({ state, view, hand, groups }: Scene, text: Strings): string {
  const { selection, selectionPoints } = state;
  if (hand.armed) return hand.armed === "hammer" ? text.pickForHammer : text.pickForBrush;
  if (selection.length > 0 && !view.hasScore) return text.groupSize(selection.length);
  if (selection.length > 0) return text.preview(selection.length, selectionPoints);
  if (state.status === "playing" && groups.length === 0) return text.pickAnItem;
  return hand.reason && !hand.hint ? text.hintAgain : "";
}

function asideOf(scene: Scene, text: Strings): string | undefined {
  const { state, view, hand } = scene;
  if (hand.isThinking) return text.thinking;
  if (hand.pieceRules.length > 0) return pieceWords(hand, text);
  const advice = hintWords(hand, text);
  if (advice) return advice;
  if (hand.rescueCell) return text.rescueHere;
  if (!view.isLate) return tideWords(scene, text);
  const bonus = view.starsToBonus > 0 ? text.toBonus(view.starsToBonus) : text.bonus(state.bonus);
  return `${text.starsLeft(state.starsLeft)} · ${bonus}`;
}
