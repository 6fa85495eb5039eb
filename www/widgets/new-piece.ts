import type { Palette } from "../canvas/palette.ts";
import type { Strings } from "../i18n/en.ts";
import { PIECES } from "../pieces/index.ts";
import { h } from "../util/dom.ts";
import type { StarMap } from "../wasm/index.ts";
import { boardPicture } from "./board-picture.ts";

/** What a constellation of the northern sky brings: its own piece, or those of all the others. */
export function newPiece(
  { constellations }: StarMap,
  index: number,
  text: Strings,
  palette: Palette,
): HTMLElement {
  const { piece } = constellations[index];
  const pieces = piece ? [piece] : constellations.flatMap((it) => it.piece ?? []);
  return h(
    "span",
    { class: "new-piece" },
    boardPicture([pieces.map((it) => PIECES[it].symbol).join("")], palette),
    piece ? text.journey.brings(text.pieces[piece]) : text.journey.combines,
  );
}
