import type { Palette } from "../../canvas/palette.ts";
import { contextOf, createCanvas } from "../../canvas/surface.ts";
import { tile } from "../../canvas/tiles.ts";
import { PIECES } from "../../pieces/index.ts";
import type { Cell, Effects } from "../../wasm/index.ts";

const LONGEST_SIDE = 1024;
const LARGEST_CELL = 128;
/** The rest are in a cell that is 100 wide. */
const RING = "M0-44a44 44 0 1 0 .1 0Z";
const CROSS = "M-15-15 15 15M15-15-15 15";
const INK = "#0a0620";
const FIRE = "#ffd83d";

/** To lie over the board: a mark on each tile that the selection would set off, take or leave. */
export function omensPicture(
  effects: Effects,
  board: string[],
  palette: Palette,
): HTMLCanvasElement {
  const [columns, rows] = [board[0].length, board.length];
  const size = Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(columns, rows)));
  const canvas = createCanvas(columns * size, rows * size);
  const pen = contextOf(canvas);
  const enter = ([column, row]: Cell): void => {
    pen.setTransform(
      size / 100,
      0,
      0,
      size / 100,
      (column + 0.5) * size,
      (rows - row - 0.5) * size,
    );
  };
  // A dark edge keeps a mark clear against any tile.
  const stroke = (path: Path2D, colour: string, width: number): void => {
    [pen.strokeStyle, pen.lineWidth] = [INK, width + 6];
    pen.stroke(path);
    [pen.strokeStyle, pen.lineWidth] = [colour, width];
    pen.stroke(path);
  };
  const veil = (): void => {
    pen.fillStyle = `${INK}80`;
    pen.beginPath();
    pen.roundRect(-47, -47, 94, 94, 19);
    pen.fill();
  };
  pen.lineJoin = pen.lineCap = "round";

  const cross = new Path2D(CROSS);
  for (const cell of effects.taken) {
    enter(cell);
    veil();
    stroke(cross, FIRE, 8);
  }
  for (const { plural, omen = RING } of Object.values(PIECES)) {
    for (const cell of effects[plural]) {
      enter(cell);
      stroke(new Path2D(omen), FIRE, 6);
    }
  }
  if (effects.newNova) {
    enter(effects.newNova);
    veil();
    pen.drawImage(tile(PIECES.nova.code, size, palette), -40, -40, 80, 80);
  }
  canvas.className = "omens";
  return canvas;
}
