import type { Strings } from "../i18n/en.ts";
import { tileOf } from "../pieces/index.ts";
import { h, setAttribute } from "../util/dom.ts";
import type { Cell, Spot, State } from "../wasm/index.ts";
import { tileName } from "./piece-words.ts";

/** The board as a screen reader and a pointer meet it: a see-through cell over every star. */
export class Grid {
  readonly element = h("div", {
    class: "grid",
    role: "grid",
    tabindex: 0,
    "aria-multiselectable": "true",
    onfocusin: (event: FocusEvent) => this.#takeFocusFrom(event.target),
  });
  /** Where the keyboard is. */
  cursor: Cell = [0, 0];

  /** By column, then by row from the bottom. */
  #cells: HTMLElement[][] = [];
  readonly #places = new WeakMap<EventTarget, Cell>();

  get columns(): number {
    return this.#cells.length;
  }

  get rows(): number {
    return this.#cells[0]?.length ?? 0;
  }

  /** Returns whether the size changed. */
  resize(columns: number, rows: number): boolean {
    if (columns === this.columns && rows === this.rows) return false;
    this.#cells = Array.from({ length: columns }, (_, column) =>
      Array.from({ length: rows }, (_, row) => {
        // VoiceOver on iOS skips an empty cell, label and all, unless it can take the focus.
        const cell = h("div", { role: "gridcell", id: `cell-${column}-${row}`, tabindex: -1 });
        this.#places.set(cell, [column, row]);
        return cell;
      }),
    );
    const lines = Array.from({ length: rows }, (_, row) =>
      h("div", { role: "row" }, ...this.#cells.map((column) => column[row])),
    );
    this.element.replaceChildren(...lines.reverse());
    this.moveCursor([0, 0]);
    return true;
  }

  /** Names every cell. Columns and rows are counted from 1 at the top left, as a reader expects. */
  describe({ board }: State, groups: Cell[][], text: Strings): void {
    setAttribute(this.element, "aria-label", text.board);
    const sizes = new Map<HTMLElement, number>();
    for (const group of groups) {
      for (const cell of group) sizes.set(this.cellAt(cell), group.length);
    }
    board.forEach((line, fromTop) => {
      [...line].forEach((symbol, column) => {
        const cell = this.cellAt([column, this.rows - 1 - fromTop]);
        const [place, size] = [text.place(column + 1, fromTop + 1), sizes.get(cell)];
        const tile = tileOf(symbol);
        const name = tile && tileName(tile, text);
        const star = (colour: string): string =>
          size ? text.groupCell(colour, size, place) : text.loneCell(colour, place);
        const label = name && (tile.piece ? text.pieceCell(name, place) : star(name));
        setAttribute(cell, "aria-label", label || text.emptyCell(place));
      });
    });
  }

  select(selection: Cell[]): void {
    for (const cell of this.element.querySelectorAll("[aria-selected]")) {
      cell.removeAttribute("aria-selected");
    }
    for (const cell of selection) this.cellAt(cell).setAttribute("aria-selected", "true");
  }

  /** Stops at the edges. */
  moveCursor([column, row]: Cell): void {
    const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
    this.cursor = [within(column, this.columns), within(row, this.rows)];
    const cell = this.cellAt(this.cursor);
    if (cell.classList.contains("cursor")) return;
    this.element.querySelector(".cursor")?.classList.remove("cursor");
    cell.classList.add("cursor");
    this.element.setAttribute("aria-activedescendant", cell.id);
  }

  /** What a screen reader is told of a cell. */
  nameOf(cell: Cell): string {
    return this.cellAt(cell).getAttribute("aria-label") ?? "";
  }

  cellAt([column, row]: Cell): HTMLElement {
    return this.#cells[column][row];
  }

  /** The cell of an event, and the exact place. Offsets within it hold under any zoom or CSS transform. */
  locate(event: MouseEvent): { cell: Cell; spot: Spot } | undefined {
    const cell = event.target && this.#places.get(event.target);
    if (!cell) return undefined;
    const { offsetWidth, offsetHeight } = this.cellAt(cell);
    const fromCentre = (share: number) => Math.max(-0.49, Math.min(0.49, share - 0.5 || 0));
    const spot: Spot = [
      cell[0] + fromCentre(event.offsetX / offsetWidth),
      cell[1] - fromCentre(event.offsetY / offsetHeight),
    ];
    return { cell, spot };
  }

  /** The grid keeps the focus, since it outlasts its cells. Its cursor goes to the cell instead. */
  #takeFocusFrom(target: EventTarget | null): void {
    const cell = target && this.#places.get(target);
    if (!cell) return;
    this.moveCursor(cell);
    this.element.focus({ preventScroll: true });
  }
}
