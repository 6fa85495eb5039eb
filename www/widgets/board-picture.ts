import type { Palette } from "../canvas/palette.ts";
import { contextOf, createCanvas } from "../canvas/surface.ts";
import { atlas } from "../canvas/tiles.ts";
import { tileOf } from "../pieces/index.ts";
import { includesCell } from "../util/cells.ts";
import type { Cell } from "../wasm/index.ts";

const LONGEST_SIDE = 640;
const LARGEST_CELL = 96;
const DIMMED = 0.25;

/** A still picture of a board. The text beside it says what a screen reader needs. Any `picked` cells stand out. */
export function boardPicture(rows: string[], palette: Palette, picked?: Cell[]): HTMLCanvasElement {
  const columns = rows[0].length;
  const cell = Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(columns, rows.length)));
  const canvas = createCanvas(columns * cell, rows.length * cell);
  const [pen, tiles] = [contextOf(canvas), atlas(cell, palette)];
  rows.forEach((row, y) => {
    [...row].forEach((star, x) => {
      const tile = tileOf(star);
      if (!tile) return;
      pen.globalAlpha = !picked || includesCell(picked, [x, rows.length - 1 - y]) ? 1 : DIMMED;
      pen.drawImage(tiles(tile.code), x * cell, y * cell);
    });
  });
  canvas.className = "picture";
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}
