import { h, setAttribute } from "../util/dom.ts";
import type { Brush, Cell, MakerView } from "../wasm/index.ts";
import { BoardCanvas } from "./board-canvas.ts";
import { PaintGrid } from "./grid.ts";
import type { MakerNeeds } from "./services.ts";
import { listenForStrokes } from "./strokes.ts";
import type { Tray } from "./tray.ts";
import type { Workbench } from "./workbench.ts";

/** The board that is painted on. */
export class PaintBoard {
  readonly element: HTMLElement;

  readonly #needs: MakerNeeds;
  readonly #bench: Workbench;
  readonly #grid = new PaintGrid();
  readonly #canvas: BoardCanvas;
  readonly #observer = new ResizeObserver(() => this.#canvas.draw());
  #shown: MakerView | undefined;
  /** How many cells the stroke has changed. */
  #painted = 0;

  constructor(needs: MakerNeeds, bench: Workbench, tray: Tray) {
    this.#needs = needs;
    this.#bench = bench;
    this.#canvas = new BoardCanvas(needs.palette);
    const sheet = h("div", { class: "draft" }, this.#canvas.element, this.#grid.element);
    this.element = h("div", { class: "easel" }, sheet);
    this.#canvas.element.setAttribute("aria-hidden", "true");
    this.#observer.observe(this.#canvas.element);
    listenForStrokes(this.#grid, {
      paint: (cell, brush) => needs.guard(() => this.#paint(cell, brush ?? tray.brush)),
      lift: (isSpoken) => needs.guard(() => this.#lift(isSpoken)),
      takeColour: (colour) => tray.takeColour(colour),
    });
  }

  /** Call when the language or the theme may have changed. */
  restyle(): void {
    setAttribute(this.#grid.element, "aria-label", this.#needs.words().maker.board);
    this.#shown = undefined;
    this.show();
    // The screen is not in the page while it is being drawn.
    queueMicrotask(() => this.#canvas.draw());
  }

  show(): void {
    const { view } = this.#bench;
    if (view === this.#shown) return;
    this.#shown = view;
    this.element.style.setProperty("--columns", String(view.board[0].length));
    this.element.style.setProperty("--rows", String(view.board.length));
    this.#grid.describe(view, this.#needs.words());
    this.#canvas.show(view);
  }

  /** The cells that a tweak has changed, in words. */
  describeChanges(): string[] {
    return this.#bench.view.difference?.cells.map(({ cell }) => this.#grid.nameOf(cell)) ?? [];
  }

  close(): void {
    this.#observer.disconnect();
  }

  #paint(cell: Cell, brush: Brush): void {
    this.#grid.moveCursor(cell);
    if (!this.#bench.paint(brush, cell)) return;
    this.#needs.sound({ kind: "select", stars: this.#painted++ % 10 });
  }

  #lift(isSpoken: boolean): void {
    const { look, sound, announce } = this.#needs;
    const { cursor } = this.#grid;
    const falls = this.#bench.lift();
    this.#painted = 0;
    if (falls.length > 0 && !look.isCalm) this.#canvas.drop(falls, () => sound({ kind: "land" }));
    const fall = falls.find(({ from }) => String(from) === String(cursor));
    if (isSpoken) announce(this.#grid.nameOf(fall?.to ?? cursor));
  }
}
