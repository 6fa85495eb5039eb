import type { Palette } from "../canvas/palette.ts";
import { tile } from "../canvas/tiles.ts";
import type { Strings } from "../i18n/en.ts";
import { tileOf } from "../pieces/index.ts";
import { tileName } from "../play/piece-words.ts";

export const EMPTY = ".";
const PICTURE_PIXELS = 128;

/** The name of a star or a piece, by its symbol. */
export function nameOfTile(symbol: string, text: Strings): string {
  const held = tileOf(symbol);
  return held ? tileName(held, text) : "";
}

/** `size` is in the device's pixels. */
export function tilePicture(
  symbol: string,
  palette: Palette,
  size = PICTURE_PIXELS,
): HTMLCanvasElement {
  return tile(tileOf(symbol)?.code ?? 1, size, palette);
}
