import { BoardView } from "../canvas/board.ts";
import { Effects } from "../canvas/effects/effects.ts";
import { type Palette, PaletteProbe } from "../canvas/palette.ts";
import { sizeOf } from "../canvas/surface.ts";
import { h, type View, windowOf } from "../util/dom.ts";
import type { HostWindow } from "../util/host-window.ts";
import type { Point, Size } from "../util/shapes.ts";
import type { Cell } from "../wasm/index.ts";
import { Banners } from "./banners.ts";
import { Grid } from "./grid.ts";

/** Stars narrower than this, in CSS pixels, are hard to hit with a finger. */
const SMALL_CELL = 24;

type Place = Point & Size;

/** The board and the canvases, kept sharp through every change of size, zoom and colour. */
export class Stage {
  readonly board = new BoardView();
  readonly effects = new Effects();
  readonly banners = new Banners();
  readonly grid = new Grid();
  /** The frame around the board, which scrolls when the board is zoomed. */
  readonly well: HTMLElement;
  readonly probe = new PaletteProbe(() => this.fit());
  palette!: Palette;
  /** `undefined` while the stars are large enough to need no zoom. */
  isZoomed: boolean | undefined;

  readonly #frame: HTMLElement;
  readonly #onFit: () => void;
  /** Measuring in every frame would make the browser lay the page out twice. */
  readonly #places = new Map<Element, Place>();
  #fitted = "";

  /** `frame` is the element that holds the whole game. `onFit` hears that the canvases have been emptied. */
  constructor(
    frame: HTMLElement,
    onFit: () => void,
    hostWindow: HostWindow,
    lifetime: AbortSignal,
  ) {
    this.#frame = frame;
    this.#onFit = onFit;
    const layers = [this.board.canvas, this.grid.element, this.banners.element];
    this.well = h("div", { class: "well" }, h("div", { class: "board", part: "board" }, ...layers));
    const repaint = (): void => {
      this.#fitted = "";
      if (!frame.ownerDocument.hidden) this.fit();
    };
    this.board.canvas.setAttribute("aria-hidden", "true");
    // A browser short of memory may drop a canvas, and gives it back blank.
    this.board.canvas.addEventListener("contextrestored", repaint, { signal: lifetime });

    hostWindow.follow((view, stay) => {
      const observer = new view.ResizeObserver(() => this.fit());
      observer.observe(frame);
      // A goal's panel takes room from the board, in a frame that stays as it is.
      observer.observe(this.grid.element);
      stay.addEventListener("abort", () => observer.disconnect());
      this.#watchPixelRatio(view, stay);
      // Safari drops a hidden page's canvases without a word.
      view.document.addEventListener("visibilitychange", repaint, { signal: stay });
    }, lifetime);
  }

  setSize(columns: number, rows: number): void {
    if (!this.grid.resize(columns, rows)) return;
    this.#frame.style.setProperty("--columns", String(columns));
    this.#frame.style.setProperty("--rows", String(rows));
    this.isZoomed = undefined;
    this.fit();
  }

  toggleZoom(): void {
    if (this.isZoomed === undefined) return;
    this.isZoomed = !this.isZoomed;
    this.fit();
    this.#revealCursor();
  }

  moveCursor(cell: Cell): void {
    this.grid.moveCursor(cell);
    this.#revealCursor();
  }

  /** Scrolls the zoomed board, and never the page, to the keyboard's cell. */
  #revealCursor(): void {
    if (!this.isZoomed) return;
    const { offsetLeft, offsetTop } = this.grid.cellAt(this.grid.cursor);
    this.well.scrollTo(
      offsetLeft - this.well.clientWidth / 2,
      offsetTop - this.well.clientHeight / 2,
    );
  }

  fit(): void {
    const { columns, rows, element } = this.grid;
    if (columns === 0) return;
    const isSmall = sizeOf(this.well).width / columns < SMALL_CELL && columns * rows > 100;
    this.isZoomed = isSmall ? this.isZoomed === true : undefined;
    this.well.classList.toggle("zoomed", this.isZoomed === true);

    this.palette = this.probe.read(this.#frame.closest('[data-theme="contrast"]') !== null);
    const { devicePixelRatio } = windowOf(element);
    const sizes = [sizeOf(element), sizeOf(this.#frame), columns, rows, devicePixelRatio];
    const fitted = JSON.stringify([sizes, this.palette]);
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.board.fit(element, columns, rows, this.palette);
    this.effects.fit(sizeOf(this.#frame), this.palette);
    this.#onFit();
  }

  /** Where an element is on the effects canvas: its centre and its size. */
  locate(element: Element): Place {
    const place = this.#places.get(element) ?? this.#measure(element);
    this.#places.set(element, place);
    return place;
  }

  /** Where a place on the board is on the effects canvas, and how wide a cell is. */
  locateSpot({ x, y }: Point): { at: Point; cell: number } {
    const board = this.locate(this.grid.element);
    const cell = board.width / this.grid.columns;
    const [left, bottom] = [board.x - board.width / 2, board.y + board.height / 2];
    return { at: { x: left + (x + 0.5) * cell, y: bottom - (y + 0.5) * cell }, cell };
  }

  /** Call when anything may have moved. */
  forgetPlaces(): void {
    this.#places.clear();
  }

  #measure(element: Element): Place {
    const [frame, box] = [this.#frame.getBoundingClientRect(), element.getBoundingClientRect()];
    const scale = this.#frame.offsetWidth / frame.width || 1;
    return {
      x: (box.x + box.width / 2 - frame.x) * scale,
      y: (box.y + box.height / 2 - frame.y) * scale,
      width: box.width * scale,
      height: box.height * scale,
    };
  }

  #watchPixelRatio(view: View, signal: AbortSignal): void {
    const onChange = (): void => {
      this.#watchPixelRatio(view, signal);
      this.fit();
    };
    const current = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    current.addEventListener("change", onChange, { once: true, signal });
  }
}
