import type { Cell } from "../wasm/index.ts";
import { CellSet } from "./cell-set.ts";
import { COLUMN, ROW, STRIDE, X, Y } from "./sprites.ts";

/** Up, right, down and left, as steps in columns and rows. */
const SIDES = [
  { right: 0, up: 1 },
  { right: 1, up: 0 },
  { right: 0, up: -1 },
  { right: -1, up: 0 },
];
const CORNER = 0.22;

/** One line around a group's stars where they are drawn, with rounded outer corners. In cells. */
export function outline(cells: Cell[], sprites: Float32Array): Path2D {
  const group = new CellSet(cells);
  const path = new Path2D();

  for (let at = 0; at < sprites.length; at += STRIDE) {
    const column = sprites[at + COLUMN];
    const row = sprites[at + ROW];
    if (!group.has(column, row)) continue;
    for (const { right, up } of SIDES) {
      if (group.has(column + right, row + up)) continue;
      // From the middle of this side, clockwise is `up` across and `right` down.
      const x = sprites[at + X] + right / 2;
      const y = sprites[at + Y] + up / 2;
      const back = group.has(column - up, row + right) ? 0.5 : 0.5 - CORNER;
      path.moveTo(x - up * back, y + right * back);
      const [endX, endY] = [x + up / 2, y - right / 2];
      if (group.has(column + up, row - right)) path.lineTo(endX, endY);
      else path.arcTo(endX, endY, endX - right, endY - up, CORNER);
    }
  }
  return path;
}
