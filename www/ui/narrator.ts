// What a screen reader is told.
import type { GameEvent, Scene } from "../game/messages.ts";
import type { Strings } from "../i18n/en/index.ts";
import type { Cell, MoveReport } from "../wasm/index.ts";
import { goalText, headingText } from "./heading.ts";
import { hintWords } from "./hint-words.ts";
import type { Look } from "./look.ts";

/** The one announcement for an event, if it deserves any. */
export function narrate(
  event: GameEvent,
  look: Look,
  nameOf: (cell: Cell) => string,
): string | undefined {
  const words = describe(event, look, nameOf);
  const { tip } = event.scene.hand;
  return words && tip && event.type !== "selection" ? `${words} ${look.text.tips[tip]}` : words;
}

function describe(
  { type, scene }: GameEvent,
  look: Look,
  nameOf: (cell: Cell) => string,
): string | undefined {
  const { text } = look;
  const { state, view, hand, lastMove } = scene;
  switch (type) {
    case "move":
      return lastMove && describeMove(text, lastMove, scene);
    case "undo":
      return `${text.undone} ${text.scoreIs(state.score)}`;
    case "level":
      return `${headingText(view.heading, look)}, ${goalText(view.goal, text)}`;
    case "game":
      return `${headingText(view.heading, look)}, ${text.scoreIs(state.score)}`;
    case "hint": {
      const words = hintWords(hand, text) ?? "";
      return hand.hint
        ? `${text.hint}: ${nameOf(hand.hint.cells[0])}. ${words}`
        : `${words}. ${text.hintAgain}`;
    }
    case "selection":
      return hand.armed && (hand.armed === "hammer" ? text.pickForHammer : text.pickForBrush);
    default:
      return undefined;
  }
}

function describeEffects(text: Strings, { effects }: MoveReport): string[] {
  const kinds = (["stones", "rockets", "comets"] as const).filter((kind) => effects?.[kind].length);
  return kinds.map((kind) => text.effects[kind]);
}

function describeMove(text: Strings, move: MoveReport, { state, view }: Scene): string {
  const { status, score, target = Infinity, starsLeft, bonus } = state;
  const isDead = status !== "playing";
  return [
    move.kind === "pop"
      ? text.popped(move.cells.length, move.points)
      : text.used(text.items[move.kind]),
    ...move.earned.map((item) => text.earned(text.items[item])),
    ...describeEffects(text, move),
    isDead && view.goalCard?.popsLeft !== 0 && text.noMoves(starsLeft, bonus),
    text.scoreIs(score),
    !isDead && score >= target && score - move.points < target && text.targetReached,
    status === "level-passed" && text.passed,
    view.ending && text[view.ending],
  ]
    .filter(Boolean)
    .join(" ");
}
