import { type Box, boxAround } from "../util/shapes.ts";
import type { Cell } from "../wasm/index.ts";
import { CellSet } from "./cell-set.ts";
import { outline } from "./outline.ts";
import type { Palette } from "./palette.ts";
import {
  COLOUR,
  COLUMN,
  changedArea,
  GLOW,
  HEIGHT,
  REACH,
  ROW,
  STRIDE,
  WIDTH,
  X,
  Y,
} from "./sprites.ts";
import { Stamp } from "./stamp.ts";
import { contextOf, createCanvas, pixelRatio, resize, sizeOf } from "./surface.ts";
import { type Atlas, atlas } from "./tiles.ts";

/** The canvas reaches so many cells past the board, to leave room for an outline. */
const MARGIN = 0.15;
/** The other stars step back so far while the coach points at a group, or a big one pops. */
const DIMMED = 0.5;
/** And so far around a picture. */
const BACKDROP = 0.3;
/** A picture's emblems are veiled so far, since their pattern would hide its shapes. */
const VEIL = 0.72;
const SLACK_PIXELS = 2;
/** In cells. */
const WHOLE_BOARD = boxAround({ x: 0, y: 0 }, 64);

/** The groups to outline. */
export interface Marks {
  selected: Cell[];
  hovered: Cell[];
  /** For a newcomer to try. */
  invited: Cell[];
  /** The coach's move. */
  advised: Cell[];
  /** The stars that a hint or a lesson is about. */
  lit: Cell[];
  /** The stars that make a picture, which the others lie behind. */
  picture: Cell[];
  /** In a review, the move that the player made. */
  played: Cell[];
}

function isSame(a: Cell[], b: Cell[]): boolean {
  return a === b || a.length + b.length === 0;
}

/** Whether the same stars are dimmed, and only a selection or the like may have changed. */
function areLitAlike(a: Marks, b: Marks): boolean {
  const isPlain = (marks: Marks): boolean =>
    marks.advised.length + marks.lit.length + marks.picture.length === 0;
  return (isPlain(a) && isPlain(b)) || outlinedAnew(a, b).length === 0;
}

/** The cells of the groups that are marked in only one of the two. */
function outlinedAnew(a: Marks, b: Marks): Cell[] {
  const kinds = Object.keys(a) as (keyof Marks)[];
  return kinds.flatMap((kind) => (isSame(a[kind], b[kind]) ? [] : [...a[kind], ...b[kind]]));
}

/** The canvas that shows the stars. */
export class BoardView {
  readonly canvas = createCanvas(1, 1);
  readonly #pen = contextOf(this.canvas);
  readonly #stamp = new Stamp();
  #tiles!: Atlas;
  #palette!: Palette;
  /** In device pixels. */
  #cell = 1;
  #tileSize = 1;
  #margin = 0;
  #rows = 1;
  #shown: { sprites: Float32Array; marks: Marks; isHushed: boolean } | undefined;

  /** Fits the canvas around `grid`, one canvas pixel to each of the device's. */
  fit(grid: Element, columns: number, rows: number, palette: Palette): void {
    const { width, height } = sizeOf(grid);
    const reach = 1 + (3 * MARGIN) / Math.max(columns, rows);
    const ratio = pixelRatio(grid, width * reach, height * reach);
    this.#cell = (width * ratio) / columns;
    this.#margin = Math.ceil(this.#cell * MARGIN);
    this.#rows = rows;
    resize(this.canvas, width * ratio + 2 * this.#margin, height * ratio + 2 * this.#margin);
    Object.assign(this.canvas.style, {
      margin: `${-this.#margin / ratio}px`,
      width: `${this.canvas.width / ratio}px`,
      height: `${this.canvas.height / ratio}px`,
    });
    this.#pen.lineJoin = this.#pen.lineCap = "round";
    this.#tileSize = Math.max(1, Math.round(this.#cell));
    this.#tiles = atlas(this.#tileSize, palette);
    this.#palette = palette;
    this.#shown = undefined;
  }

  /** Draws only where the picture differs from the last, which is nowhere while only sparks fly. */
  draw(sprites: Float32Array, marks: Marks, isHushed: boolean): void {
    const shown = this.#shown;
    const isLikeShown = shown?.isHushed === isHushed && areLitAlike(shown.marks, marks);
    const area = isLikeShown
      ? changedArea(shown.sprites, sprites, new CellSet(outlinedAnew(shown.marks, marks)))
      : WHOLE_BOARD;
    if (!area) return;
    this.#shown = { sprites, marks, isHushed };

    const pen = this.#pen;
    pen.save();
    this.#wipe(area);
    this.#drawStars(sprites, marks, isHushed, area);
    pen.setTransform(this.#cell, 0, 0, -this.#cell, this.#x(0), this.#y(0));
    // The group to pop must be the only one with an outline.
    if (marks.advised.length === 0) this.#drawOutline(sprites, marks.lit, "#fff", 0.035);
    this.#drawOutline(sprites, marks.hovered, "#ffffffb3", 0.04);
    this.#drawOutline(sprites, marks.played, "#fff", 0.07, [0.02, 0.18]);
    this.#drawOutline(sprites, marks.invited, this.#palette.accent, 0.08);
    this.#drawOutline(sprites, marks.advised, this.#palette.accent, 0.09);
    this.#drawOutline(sprites, marks.selected, "#fff", 0.1);
    pen.restore();
  }

  /** Empties an area, and keeps the pen within it. Whole pixels leave no seam. */
  #wipe(area: Box): void {
    const pen = this.#pen;
    // On a tiny cell, an outline's least width is more than its share.
    const left = Math.floor(this.#x(area.left)) - SLACK_PIXELS;
    const top = Math.floor(this.#y(area.bottom)) - SLACK_PIXELS;
    const width = Math.ceil(this.#x(area.right)) + SLACK_PIXELS - left;
    const height = Math.ceil(this.#y(area.top)) + SLACK_PIXELS - top;
    pen.clearRect(left, top, width, height);
    pen.beginPath();
    pen.rect(left, top, width, height);
    pen.clip();
  }

  #drawStars(sprites: Float32Array, marks: Marks, isHushed: boolean, area: Box): void {
    const shown = [...marks.advised, ...marks.lit, ...marks.picture];
    const dimmed = marks.picture.length > 0 ? BACKDROP : DIMMED;
    const lit =
      (isHushed || shown.length > 0) && new CellSet([...shown, ...marks.played, ...marks.selected]);
    const reach = REACH + (SLACK_PIXELS + 2) / this.#cell;
    // Stars that have grown go last, over their neighbours.
    for (const isRaised of [false, true]) {
      for (let at = 0; at < sprites.length; at += STRIDE) {
        if (sprites[at + HEIGHT] > 1 !== isRaised) continue;
        const [x, y] = [sprites[at + X], sprites[at + Y]];
        if (x + reach < area.left || x - reach > area.right) continue;
        if (y + reach < area.top || y - reach > area.bottom) continue;
        const column = sprites[at + COLUMN];
        const isDimmed = lit && column >= 0 && !lit.has(column, sprites[at + ROW]);
        this.#pen.globalAlpha = isDimmed ? dimmed : 1;
        this.#drawStar(sprites, at);
        if (marks.picture.length > 0 && !isDimmed) this.#veil(sprites, at);
      }
    }
    this.#pen.globalAlpha = 1;
  }

  #drawStar(sprites: Float32Array, at: number): void {
    // Whole pixels keep a star at rest sharp.
    const width = Math.round(this.#tileSize * sprites[at + WIDTH]);
    const height = Math.round(this.#tileSize * sprites[at + HEIGHT]);
    const left = Math.round(this.#x(sprites[at + X]) - width / 2);
    const top = Math.round(this.#y(sprites[at + Y]) - height / 2);
    const tile = this.#tiles(sprites[at + COLOUR]);
    this.#stamp.draw(this.#pen, { tile, width, height, glow: sprites[at + GLOW] }, left, top);
  }

  #veil(sprites: Float32Array, at: number): void {
    const { stars, isFlat } = this.#palette;
    const colour = stars[sprites[at + COLOUR] - 1];
    // A piece has no colour, and high contrast needs its emblems.
    if (!colour || isFlat) return;
    const pen = this.#pen;
    const [width, height] = [WIDTH, HEIGHT].map((side) => 0.8 * this.#cell * sprites[at + side]);
    const [left, top] = [
      this.#x(sprites[at + X]) - width / 2,
      this.#y(sprites[at + Y]) - height / 2,
    ];
    pen.globalAlpha = VEIL;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(left, top, width, height, width / 5);
    pen.fill();
  }

  /** `thickness` and `dashes` are in cells. */
  #drawOutline(
    sprites: Float32Array,
    cells: Cell[],
    colour: string,
    thickness: number,
    dashes: number[] = [],
  ): void {
    if (cells.length === 0) return;
    const pen = this.#pen;
    const path = outline(cells, sprites);
    const width = Math.max(1.5 / this.#cell, thickness);
    // A dark edge keeps the line clear against the palest tile.
    pen.setLineDash([]);
    pen.strokeStyle = "#0a0620b3";
    pen.lineWidth = width * 1.7;
    pen.stroke(path);
    pen.setLineDash(dashes);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  }

  #x(column: number): number {
    return this.#margin + (column + 0.5) * this.#cell;
  }

  #y(row: number): number {
    return this.#margin + (this.#rows - row - 0.5) * this.#cell;
  }
}
