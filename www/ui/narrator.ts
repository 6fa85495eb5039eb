// What a screen reader is told.
import type { App } from "../app.ts";
import type { Strings } from "../i18n/en.ts";
import type { Change } from "../session.ts";
import type { MoveReport, State } from "../wasm.ts";

/** The one announcement for a change, if it deserves any. */
export function narrate(
  app: App,
  change: Change,
  move: MoveReport | undefined,
): string | undefined {
  const { session, play, stage, text, heading } = app;
  const { score, target = 0 } = session.state;
  switch (change) {
    case "move":
      return move && describeMove(text, move, session.state);
    case "undo":
      return `${text.undone} ${text.scoreIs(score)}`;
    case "level":
      return `${heading}, ${text.target(target)}`;
    case "game":
      // A game that loads with its page must not speak over that page.
      return app.hasBeenTouched ? `${heading}, ${text.scoreIs(score)}` : undefined;
    case "hint": {
      if (!play.hint) return undefined;
      const { cells, remaining, total } = play.hint;
      const place = stage.grid.cellAt(cells[0]).getAttribute("aria-label");
      return `${text.hint}: ${place}. ${text.promise(remaining, total)}`;
    }
    case "selection":
      return play.armed && (play.armed === "hammer" ? text.pickForHammer : text.pickForBrush);
  }
}

function describeMove(text: Strings, move: MoveReport, state: State): string {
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
