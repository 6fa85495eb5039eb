import type { Cell } from "../wasm/index.ts";

/** More than a board has, so that a step off the edge never lands in the next column. */
const ROWS = 64;

/** Cells by their value, which a `Set` of pairs would not go by. */
export class CellSet {
  readonly #keys: Set<number>;

  constructor(cells: Cell[]) {
    this.#keys = new Set(cells.map((cell) => cell[0] * ROWS + cell[1]));
  }

  has(column: number, row: number): boolean {
    return this.#keys.has(column * ROWS + row);
  }
}
