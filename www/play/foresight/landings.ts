import type { Palette } from "../../canvas/palette.ts";
import { contextOf, createCanvas } from "../../canvas/surface.ts";
import { atlas } from "../../canvas/tiles.ts";
import type { Foresight } from "../../coach/protocol.ts";
import { includesCell } from "../../util/cells.ts";
import type { Cell } from "../../wasm/index.ts";

const LONGEST_SIDE = 1280;
const LARGEST_CELL = 256;
/** The rest are in cells. */
const GHOST_SIZE = 0.58;
const LINK_WIDTH = 0.12;
const BADGE_RADIUS = 0.24;
const INK = "#0a0620";

/**
 * To lie over the board: a small tile on each cell where one will land, and a chain through
 * each group that will be new, with its size.
 */
export function landingsPicture(
  { landings, joins }: Foresight,
  board: string[],
  palette: Palette,
): HTMLCanvasElement {
  const [columns, rows] = [board[0].length, board.length];
  const cell = Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(columns, rows)));
  const canvas = createCanvas(columns * cell, rows * cell);
  const pen = contextOf(canvas);
  const centre = ([column, row]: Cell): [number, number] => [
    (column + 0.5) * cell,
    (rows - row - 0.5) * cell,
  ];
  const stroke = (path: Path2D, colour: string, width: number): void => {
    [pen.strokeStyle, pen.lineWidth, pen.lineCap] = [colour, width * cell, "round"];
    pen.stroke(path);
  };

  // What is about to move steps back, so that what takes its place can be read.
  pen.fillStyle = `${INK}8c`;
  const changed = new Map(
    landings.flatMap(({ from, to }) => [from, to]).map((it) => [`${it}`, it]),
  );
  for (const place of changed.values()) {
    const [x, y] = centre(place);
    pen.beginPath();
    pen.roundRect(x - 0.47 * cell, y - 0.47 * cell, 0.94 * cell, 0.94 * cell, 0.19 * cell);
    pen.fill();
  }

  for (const { cells, colour } of joins) {
    const chain = new Path2D();
    for (const [column, row] of cells) {
      const neighbours: Cell[] = [
        [column + 1, row],
        [column, row + 1],
      ];
      for (const next of neighbours.filter((it) => includesCell(cells, it))) {
        chain.moveTo(...centre([column, row]));
        chain.lineTo(...centre(next));
      }
    }
    stroke(chain, "#fff", LINK_WIDTH * 1.8);
    stroke(chain, palette.stars[colour - 1], LINK_WIDTH);
  }

  const size = Math.round(cell * GHOST_SIZE);
  const tiles = atlas(size, palette);
  for (const { to, tile } of landings) {
    const [x, y] = centre(to);
    pen.drawImage(tiles(tile), x - size / 2, y - size / 2);
  }

  pen.font = `800 ${BADGE_RADIUS * 1.45 * cell}px system-ui, sans-serif`;
  [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  for (const { cells, colour } of joins) {
    const [x, y] = centre(cells[0]).map((middle) => middle - (0.5 - BADGE_RADIUS) * cell);
    const badge = new Path2D();
    badge.arc(x, y, BADGE_RADIUS * cell, 0, 2 * Math.PI);
    pen.fillStyle = "#fff";
    pen.fill(badge);
    stroke(badge, palette.stars[colour - 1], 0.06);
    pen.fillStyle = INK;
    pen.fillText(String(cells.length), x, y + 0.02 * cell);
  }
  return canvas;
}
