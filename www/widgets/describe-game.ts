import type { State } from "../wasm/index.ts";
import type { Look } from "./look.ts";

/** Enough to tell a stored game from the others. */
export function describeGame(
  { text }: Look,
  { mode, level, date, board, score, status, rise, assisted, marks }: State,
  hasLastChance = false,
): string {
  const size = `${board[0].length} × ${board.length}`;
  const day = date && text.date(date, { dateStyle: "medium" });
  const pace = rise && text.rise.paces[rise.pace];
  const place = level ? text.level(level) : (day ?? pace ?? size);
  return [
    text.modes[mode],
    place,
    text.points(score),
    ...(assisted && !marks ? [text.assisted] : []),
    ...(status === "over" ? [hasLastChance ? text.ending.lastChance : text.done] : []),
  ].join(" · ");
}
