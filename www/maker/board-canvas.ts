import type { Palette } from "../canvas/palette.ts";
import { contextOf, createCanvas, pixelRatio, resize, sizeOf } from "../canvas/surface.ts";
import { windowOf } from "../util/dom.ts";
import type { Fall, MakerView } from "../wasm/index.ts";
import { EMPTY, tilePicture } from "./tiles.ts";

/** A tile falls so many cells in its first millisecond, and four times as many in two. */
const GRAVITY = 0.00009;
/** The size of the picture of what a changed cell held, as a share of the cell. */
const INSET = 0.46;

/** Draws the draft's tiles. It asks for frames only while some of them fall. */
export class BoardCanvas {
  readonly element = createCanvas(1, 1);

  readonly #palette: () => Palette;
  #view: MakerView | undefined;
  #tiles = { key: "", bySymbol: new Map<string, HTMLCanvasElement>() };
  #falling: { falls: Fall[]; since: number } | undefined;

  constructor(palette: () => Palette) {
    this.#palette = palette;
  }

  show(view: MakerView): void {
    if (String(view.board) !== String(this.#view?.board)) this.#falling = undefined;
    this.#view = view;
    this.draw();
  }

  /** Shows these tiles on their way to where the board has them. */
  drop(falls: Fall[], onLanding: () => void): void {
    const view = windowOf(this.element);
    const falling = { falls, since: view.performance.now() };
    const furthest = Math.max(...falls.map(({ from, to }) => Math.abs(from[1] - to[1])));
    const frame = (): void => {
      if (this.#falling !== falling) return;
      if (this.#fallen() < furthest) view.requestAnimationFrame(frame);
      else {
        this.#falling = undefined;
        onLanding();
      }
      this.draw();
    };
    this.#falling = falling;
    frame();
  }

  draw(): void {
    const { width, height } = sizeOf(this.element);
    if (!this.#view || !this.element.isConnected || width === 0) return;
    const { board, difference } = this.#view;
    const [columns, rows] = [board[0].length, board.length];
    const cell = Math.ceil((width * pixelRatio(this.element, width, height)) / columns);
    resize(this.element, columns * cell, rows * cell);
    const pen = contextOf(this.element);
    const tileOf = this.#tilesOf(cell);
    const fallen = this.#fallen();
    const startRows = new Map(this.#falling?.falls.map(({ from, to }) => [String(to), from[1]]));
    board.forEach((line, y) => {
      [...line].forEach((symbol, column) => {
        if (symbol === EMPTY) return;
        const row = rows - 1 - y;
        const way = (startRows.get(`${column},${row}`) ?? row) - row;
        const left = Math.sign(way) * Math.max(0, Math.abs(way) - fallen);
        pen.drawImage(tileOf(symbol), column * cell, (y - left) * cell);
      });
    });
    pen.shadowColor = "#000";
    pen.shadowBlur = cell / 8;
    for (const { cell: place, was } of difference?.cells ?? []) {
      const [x, y] = [place[0] + 0.04, rows - 1 - place[1] + 0.04];
      if (was !== EMPTY) pen.drawImage(tileOf(was), x * cell, y * cell, INSET * cell, INSET * cell);
    }
  }

  /** In cells. */
  #fallen(): number {
    const now = windowOf(this.element).performance.now();
    return GRAVITY * (now - (this.#falling?.since ?? now)) ** 2;
  }

  /** Each tile is drawn once for a size and a palette. */
  #tilesOf(size: number): (symbol: string) => HTMLCanvasElement {
    const palette = this.#palette();
    const key = JSON.stringify([size, palette]);
    if (key !== this.#tiles.key) this.#tiles = { key, bySymbol: new Map() };
    const { bySymbol } = this.#tiles;
    return (symbol) => {
      const picture = bySymbol.get(symbol) ?? tilePicture(symbol, palette, size);
      bySymbol.set(symbol, picture);
      return picture;
    };
  }
}
