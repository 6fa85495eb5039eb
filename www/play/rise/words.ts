import type { Strings } from "../../i18n/en.ts";
import type { Scene } from "../../wasm/index.ts";

/** So long, the line beside the board says how a nova is made. */
const OPENING_MOVES = 8;

/** The line beside the board. It begins with the rules. */
export function tideWords(
  { state: { rise, moves, novaPop }, clock }: Scene,
  text: Strings,
): string | undefined {
  if (!rise) return undefined;
  if (moves === 0) return clock ? `${text.rise.rule} ${text.rise.clockWaits}` : text.rise.rule;
  if (moves < OPENING_MOVES && novaPop) return text.novaPop(novaPop);
  const countdown = rise.popsLeft !== undefined && text.rise.rowIn(rise.popsLeft);
  return [text.rise.wave(rise.wave), countdown].filter(Boolean).join(" · ");
}

/** What a screen reader is told of the rows after a move. */
export function tideNews({ state: { rise, status }, lastMove }: Scene, text: Strings): string[] {
  if (!rise) return [];
  if (status !== "playing") return [text.rise.passedTheLine];
  const news = lastMove?.rows ? [text.rise.rose, text.rise.room(rise.room)] : [];
  return rise.popsLeft === undefined ? news : [...news, text.rise.rowIn(rise.popsLeft)];
}
