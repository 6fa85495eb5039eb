import type { State } from "../wasm/index.ts";
import type { Needs } from "./services.ts";

/** Enough to tell a stored game from the others. */
export function describeGame(
  { words }: Needs<"words">,
  { mode, level, date, board, score, status }: State,
): string {
  const text = words();
  const size = `${board[0].length} × ${board.length}`;
  const day = date && text.date(date, { dateStyle: "medium" });
  const place = level ? text.level(level) : (day ?? size);
  return [
    text.modes[mode],
    place,
    text.points(score),
    ...(status === "over" ? [text.done] : []),
  ].join(" · ");
}
