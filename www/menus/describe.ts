import { formatDate } from "../i18n/format.ts";
import type { State } from "../wasm/index.ts";
import type { Needs } from "./services.ts";

/** Enough to tell a stored game from the others. */
export function describeGame(
  { words, look }: Needs<"words" | "look">,
  { mode, level, date, board, score, status }: State,
): string {
  const text = words();
  const size = `${board[0].length} × ${board.length}`;
  const day = date && formatDate(date, look.language, { dateStyle: "medium" });
  const place = level ? text.level(level) : (day ?? size);
  return [
    text.modes[mode],
    place,
    text.points(score),
    ...(status === "over" ? [text.done] : []),
  ].join(" · ");
}
