import type { AdvisedLine as Line } from "../../pkg/coach/coach.js";
import type { Cell, Turn } from "../wasm/index.ts";
import { RowBook } from "./row-book.ts";
import type { Store } from "./store.ts";

/** Room for the hints of a whole classic board, or for a few lines on the largest. */
const MOST_CHARACTERS = 12_000;

/** What the coach has told the player about each position, so that it outlasts a reload. */
export class HintBook {
  readonly #lines: RowBook;
  readonly #moves: RowBook;

  constructor(store: Store) {
    this.#lines = new RowBook(store, "hint-lines", MOST_CHARACTERS);
    this.#moves = new RowBook(store, "hinted-moves", MOST_CHARACTERS);
  }

  line(position: string): Line | undefined {
    const [score, verdict, ...moves] = this.#lines.read(position);
    if (moves.length === 0) return undefined;
    return {
      score: Number(score),
      meetsGoal: verdict === "-" ? undefined : verdict === "true",
      moves: moves.map((cell) => cell.split(",").map(Number) as Cell),
    };
  }

  keepLine(position: string, { score, meetsGoal, moves }: Line): void {
    this.#lines.write(position, [score, meetsGoal ?? "-", ...moves]);
  }

  /** `cell` is a star of the group that was shown on `board`. */
  noteMove(board: string[], cell: Cell): void {
    this.#moves.write(board.join(), [cell]);
  }

  /** Those at which the move was one that a hint had shown. */
  hintedTurns(history: Turn[]): number[] {
    return history.flatMap(({ board, move }, turn) => {
      const [shown] = this.#moves.read(board.join());
      return move?.kind === "pop" && move.cells.some((cell) => cell.join() === shown) ? turn : [];
    });
  }
}
