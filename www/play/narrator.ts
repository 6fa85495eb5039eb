// What a screen reader is told.

import type { Strings } from "../i18n/en.ts";
import type { Cell, MoveReport, Scene } from "../wasm/index.ts";
import type { GameEvent } from "../wasm/messages.ts";
import type { Look } from "../widgets/look.ts";
import { goalText, headingText } from "./heading.ts";
import { hintWords, pieceWords } from "./hint-words.ts";
import { itemNoteWords, prizeWords } from "./item-words.ts";
import { effectWords, previewWords } from "./piece-words.ts";
import { tideNews, tideWords } from "./rise/words.ts";
import { actionOf } from "./status.ts";

/** Closes each part but the last with a full stop, unless it has one, so that a voice pauses. */
export function asSentences(parts: (string | false | undefined)[]): string {
  const said = parts.filter((part): part is string => Boolean(part));
  const isOpen = (part: string, place: number): boolean =>
    place < said.length - 1 && !/\p{Sentence_Terminal}$/u.test(part);
  return said.map((part, place) => (isOpen(part, place) ? `${part}.` : part)).join(" ");
}

/** The one announcement for an event, if it deserves any. */
export function narrate(
  { type, scene }: GameEvent,
  look: Look,
  nameOf: (cell: Cell) => string,
): string | undefined {
  const { text } = look;
  const { state, view, hand, lastMove } = scene;
  switch (type) {
    case "move":
      return lastMove && describeMove(look, lastMove, scene);
    case "rescue":
      return text.pickAnItem;
    case "stop":
      return state.status === "level-passed" ? text.passed : text.gameOver;
    case "hand":
      return itemNoteWords(scene, text);
    case "undo":
      return `${text.undone} ${text.scoreIs(state.score)}`;
    case "level":
      return `${headingText(view.heading, look)}, ${goalText(view.goal, text)}`;
    case "game":
      return asSentences([
        `${headingText(view.heading, look)}, ${text.scoreIs(state.score)}`,
        tideWords(scene, text),
        pieceWords(hand, text),
        state.novaPop !== undefined && text.novaPop(state.novaPop),
      ]);
    case "hint": {
      if (hand.isGoalLost) return text.hint;
      const words = hintWords(hand, text) ?? "";
      return hand.hint
        ? `${text.hint}: ${nameOf(hand.hint.cells[0])}. ${words}`
        : `${words}. ${text.hintAgain}`;
    }
    case "selection":
      if (!hand.armed && state.selection.length === 0) return pieceWords(hand, text);
      if (!hand.armed) return describeSelection(look, scene);
      return asSentences([
        hand.armed === "hammer" ? text.pickForHammer : text.pickForBrush,
        hand.rescueCell && `${text.rescueHere}: ${nameOf(hand.rescueCell)}`,
      ]);
    default:
      return undefined;
  }
}

/** A button that has come up beside the board, which a screen reader would not pass. */
export function offerWords(scene: Scene, text: Strings): string | undefined {
  const action = actionOf(scene, text);
  return action && text.canPress(action.label);
}

function describeSelection(look: Look, scene: Scene): string | undefined {
  const prize = look.allows("items") && prizeWords(scene, look.text);
  return (
    asSentences([prize, ...previewWords(scene.state.selectionEffects, look.text)]) || undefined
  );
}

function describeMove(look: Look, move: MoveReport, scene: Scene): string {
  const [{ text }, { state, view }] = [look, scene];
  const { status, score, target = Infinity, starsLeft, bonus } = state;
  const isDead = status !== "playing";
  const earned = move.earned.map((item) => text.earned(text.items[item]));
  const count = move.cells.length;
  const popWords = view.hasScore ? text.popped(count, move.points) : text.groupSize(count);
  const itemNews = [...earned, itemNoteWords(scene, text)];
  return asSentences([
    move.kind === "pop" ? popWords : move.kind !== "rise" && text.used(text.items[move.kind]),
    ...(look.allows("items") ? itemNews : []),
    ...effectWords(move.effects, text),
    ...tideNews(scene, text),
    isDead && !state.rise && view.goalCard?.popsLeft !== 0 && text.noMoves(starsLeft, bonus),
    view.hasScore && text.scoreIs(score),
    !isDead && score >= target && score - move.points < target && text.targetReached,
    status === "level-passed" && text.passed,
    view.ending && !view.offers.rescue && text[view.ending],
  ]);
}
