import type { Strings } from "../i18n/en.ts";
import type { MoveReport, State } from "../wasm.ts";

/** All that one move did, in one breath for a screen reader. */
export function describeMove(text: Strings, move: MoveReport, state: State): string {
  const { status, score, target = Infinity, starsLeft, bonus } = state;
  const isDead = status !== "playing";
  return [
    move.kind === "pop"
      ? text.popped(move.cells.length, move.points)
      : text.used(text.items[move.kind]),
    ...move.earned.map((item) => text.earned(text.items[item])),
    isDead && text.noMoves(starsLeft, bonus),
    text.scoreIs(score),
    !isDead && score >= target && score - move.points < target && text.targetReached,
    status === "level-passed" && text.passed,
    status === "over" && (state.mode === "classic" ? text.gameOver : text.finished),
  ]
    .filter(Boolean)
    .join(" ");
}
