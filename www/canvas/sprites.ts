import { type Box, boxAround, union } from "../util/shapes.ts";
import type { CellSet } from "./cell-set.ts";

// Where each figure is among the numbers that a frame has for one star.
export const X = 0;
export const Y = 1;
export const COLOUR = 2;
export const WIDTH = 3;
export const HEIGHT = 4;
export const GLOW = 5;
export const COLUMN = 6;
export const ROW = 7;
export const STRIDE = 8;

/** In cells from its middle, no star reaches further, swollen or outlined. */
export const REACH = 0.7;

/** The area in which two frames differ or `also` are drawn, in cells. Its `top` is the lowest row. */
export function changedArea(
  before: Float32Array,
  after: Float32Array,
  also: CellSet,
): Box | undefined {
  let area: Box | undefined;
  const include = (sprites: Float32Array, at: number): void => {
    const box = boxAround({ x: sprites[at + X], y: sprites[at + Y] }, REACH);
    area = union(area ?? box, box);
  };
  let next = 0;
  for (let at = 0; at < before.length; at += STRIDE) {
    let alike = 0;
    while (alike < STRIDE && before[at + alike] === after[next + alike]) alike++;
    if (alike < STRIDE || also.has(before[at + COLUMN], before[at + ROW])) {
      include(before, at);
      // Stars keep their order, so one that has burst is just missing.
      const mayHaveBurst = before[at + COLUMN] < 0 && before.length - at > after.length - next;
      if (mayHaveBurst || next === after.length) continue;
      include(after, next);
    }
    next += STRIDE;
  }
  for (; next < after.length; next += STRIDE) include(after, next);
  return area;
}
