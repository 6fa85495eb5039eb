import type { Strings } from "../i18n/en.ts";
import { h, setAttribute } from "../util/dom.ts";
import type { Cell, MakerView } from "../wasm/index.ts";
import { EMPTY, nameOfTile } from "./tiles.ts";

/** The draft as a screen reader and a pointer meet it: a see-through cell over every tile. */
export class PaintGrid {
  readonly element = h("div", { class: "grid", role: "grid", tabindex: 0 });
  /** Where the keyboard is. */
  cursor: Cell = [0, 0];

  /** By column, then by row from the bottom. */
  #cells: HTMLElement[][] = [];
  readonly #places = new WeakMap<EventTarget, Cell>();
  #described: { board: string[]; text: Strings } | undefined;

  constructor() {
    // The grid keeps the focus, since it outlasts its cells.
    this.element.addEventListener("focusin", ({ target }) => {
      const cell = this.cellOf(target);
      if (!cell) return;
      this.moveCursor(cell);
      this.element.focus({ preventScroll: true });
    });
  }

  describe({ board, difference }: MakerView, text: Strings): void {
    const isNew = this.#resize(board[0].length, board.length) || text !== this.#described?.text;
    board.forEach((line, fromTop) => {
      // A stroke on the largest board must not name a thousand cells again at each step.
      if (!isNew && line === this.#described?.board[fromTop]) return;
      [...line].forEach((symbol, column) => {
        const place = text.place(column + 1, fromTop + 1);
        const name =
          symbol === EMPTY
            ? text.emptyCell(place)
            : text.pieceCell(nameOfTile(symbol, text), place);
        setAttribute(this.#cells[column][board.length - 1 - fromTop], "aria-label", name);
      });
    });
    this.#described = { board, text };
    for (const cell of this.element.querySelectorAll(".changed")) cell.classList.remove("changed");
    for (const { cell } of difference?.cells ?? []) {
      this.#cells[cell[0]][cell[1]].classList.add("changed");
    }
  }

  /** What a screen reader is told of a cell. */
  nameOf([column, row]: Cell): string {
    return this.#cells[column][row].getAttribute("aria-label") ?? "";
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    return target ? this.#places.get(target) : undefined;
  }

  /** The cell nearest to a pointer that the grid has captured. Offsets hold under any CSS transform. */
  cellUnder({ offsetX, offsetY }: PointerEvent): Cell {
    const { offsetWidth, offsetHeight } = this.element;
    const [columns, rows] = [this.#cells.length, this.#cells[0].length];
    const place = (share: number, count: number): number => Math.floor(share * count);
    return this.#within([
      place(offsetX / offsetWidth, columns),
      place(1 - offsetY / offsetHeight, rows),
    ]);
  }

  /** Stops at the edges. */
  moveCursor(to: Cell): void {
    this.cursor = this.#within(to);
    const cell = this.#cells[this.cursor[0]][this.cursor[1]];
    this.element.querySelector(".cursor")?.classList.remove("cursor");
    cell.classList.add("cursor");
    setAttribute(this.element, "aria-activedescendant", cell.id);
  }

  #within([column, row]: Cell): Cell {
    const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    return [within(column, this.#cells.length), within(row, this.#cells[0].length)];
  }

  /** Returns whether the size changed. */
  #resize(columns: number, rows: number): boolean {
    if (columns === this.#cells.length && rows === this.#cells[0].length) return false;
    const cellAt = (column: number, row: number): HTMLElement => {
      // VoiceOver on iOS skips an empty cell unless it can take the focus.
      const cell = h("div", { role: "gridcell", id: `draft-${column}-${row}`, tabindex: -1 });
      this.#places.set(cell, [column, row]);
      return cell;
    };
    const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
    this.#cells = upTo(columns).map((column) => upTo(rows).map((row) => cellAt(column, row)));
    const lines = upTo(rows).map((row) =>
      h("div", { role: "row" }, ...this.#cells.map((column) => column[row])),
    );
    this.element.replaceChildren(...lines.reverse());
    this.moveCursor(this.cursor);
    return true;
  }
}
