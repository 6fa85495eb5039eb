import type { Cell } from "../wasm.ts";
import { outline, type Placed } from "./outline.ts";
import type { Palette } from "./palette.ts";
import { contextOf, createCanvas, pixelRatio, resize, sizeOf } from "./surface.ts";
import { atlas } from "./tiles.ts";

/** How many numbers a frame has for each star. */
const STRIDE = 8;
/** The canvas reaches so many cells past the board, to leave room for an outline. */
const MARGIN = 0.15;
/** The other stars step back so far while the coach points at a group. */
const DIMMED = 0.5;

/** The groups to outline. */
export interface Marks {
  selected: Cell[];
  hovered: Cell[];
  /** For a newcomer to try. */
  invited: Cell[];
  /** The coach's move. */
  advised: Cell[];
  /** In a review, the move that the player made. */
  played: Cell[];
}

/** The canvas that shows the stars. */
export class BoardView {
  readonly canvas = createCanvas(1, 1);
  readonly #pen = contextOf(this.canvas);
  #tiles: HTMLCanvasElement[] = [];
  #accent = "";
  /** In device pixels. */
  #cell = 1;
  #margin = 0;
  #rows = 1;

  /** Fits the canvas around `grid`, one canvas pixel to each of the device's. */
  fit(grid: Element, columns: number, rows: number, palette: Palette): void {
    const { width, height } = sizeOf(grid);
    const reach = 1 + (3 * MARGIN) / Math.max(columns, rows);
    const ratio = pixelRatio(width * reach, height * reach);
    this.#cell = (width * ratio) / columns;
    this.#margin = Math.ceil(this.#cell * MARGIN);
    this.#rows = rows;
    resize(this.canvas, width * ratio + 2 * this.#margin, height * ratio + 2 * this.#margin);
    Object.assign(this.canvas.style, {
      margin: `${-this.#margin / ratio}px`,
      width: `${this.canvas.width / ratio}px`,
      height: `${this.canvas.height / ratio}px`,
    });
    this.#tiles = atlas(Math.max(1, Math.round(this.#cell)), palette);
    this.#accent = palette.accent;
  }

  draw(sprites: Float32Array, marks: Marks): void {
    const pen = this.#pen;
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    const lit = this.#keysOf([...marks.advised, ...marks.played, ...marks.selected]);
    const isDimmed = (at: number): boolean =>
      marks.advised.length > 0 && sprites[at + 6] >= 0 && !lit.has(this.#keyAt(sprites, at));
    // Stars that have grown go last, over their neighbours.
    for (const isRaised of [false, true]) {
      for (let at = 0; at < sprites.length; at += STRIDE) {
        if (sprites[at + 4] > 1 !== isRaised) continue;
        pen.globalAlpha = isDimmed(at) ? DIMMED : 1;
        this.#drawStar(sprites, at);
      }
    }
    pen.globalAlpha = 1;
    pen.lineJoin = pen.lineCap = "round";
    this.#drawOutline(sprites, marks.hovered, "#ffffffb3", 0.04);
    this.#drawOutline(sprites, marks.played, "#fff", 0.07, [0.02, 0.18]);
    this.#drawOutline(sprites, marks.invited, this.#accent, 0.08);
    this.#drawOutline(sprites, marks.advised, this.#accent, 0.09);
    this.#drawOutline(sprites, marks.selected, "#fff", 0.1);
  }

  #drawStar(sprites: Float32Array, at: number): void {
    const pen = this.#pen;
    const tile = this.#tiles[sprites[at + 2]];
    const width = tile.width * sprites[at + 3];
    const height = tile.height * sprites[at + 4];
    // Whole pixels keep a star at rest sharp.
    const left = Math.round(this.#x(sprites[at]) - width / 2);
    const top = Math.round(this.#y(sprites[at + 1]) - height / 2);
    pen.drawImage(tile, left, top, width, height);
    const glow = sprites[at + 5];
    if (glow > 0) {
      pen.globalAlpha = glow;
      pen.drawImage(this.#tiles[0], left, top, width, height);
    }
  }

  #drawOutline(
    sprites: Float32Array,
    cells: Cell[],
    colour: string,
    thickness: number,
    dashes: number[] = [],
  ): void {
    if (cells.length === 0) return;
    const wanted = this.#keysOf(cells);
    const stars: Placed[] = [];
    for (let at = 0; at < sprites.length; at += STRIDE) {
      const [column, row] = [sprites[at + 6], sprites[at + 7]];
      if (wanted.has(this.#keyAt(sprites, at))) {
        stars.push({ column, row, x: this.#x(sprites[at]), y: this.#y(sprites[at + 1]) });
      }
    }
    const pen = this.#pen;
    const path = outline(stars, this.#cell);
    const width = Math.max(1.5, thickness * this.#cell);
    // A dark edge keeps the line clear against the palest tile.
    pen.setLineDash([]);
    pen.strokeStyle = "#0a0620b3";
    pen.lineWidth = width * 1.7;
    pen.stroke(path);
    pen.setLineDash(dashes.map((length) => length * this.#cell));
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  }

  #keysOf(cells: Cell[]): Set<number> {
    return new Set(cells.map(([column, row]) => column * this.#rows + row));
  }

  #keyAt(sprites: Float32Array, at: number): number {
    return sprites[at + 6] * this.#rows + sprites[at + 7];
  }

  #x(column: number): number {
    return this.#margin + (column + 0.5) * this.#cell;
  }

  #y(row: number): number {
    return this.#margin + (this.#rows - row - 0.5) * this.#cell;
  }
}
