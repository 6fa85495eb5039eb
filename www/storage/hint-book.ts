import type { AdvisedLine as Line } from "../../pkg/coach/coach.js";
import type { Cell, Turn } from "../wasm/index.ts";
import type { Store } from "./store.ts";

const LINES = "hint-lines";
const MOVES = "hinted-moves";
/** Room for the hints of a whole classic board, or for a few lines on the largest. */
const MOST_CHARACTERS = 12_000;

/** 32-bit FNV-1a. Two positions that share one could cost a hint its head start, and no more. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * What the coach has told the player, so that it outlasts a reload. Each of its two texts has
 * a row for each position, the latest first. A row that cannot be read counts as missing.
 */
export class HintBook {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  line(position: string): Line | undefined {
    const [score, verdict, ...moves] = this.#row(LINES, position);
    if (moves.length === 0) return undefined;
    return {
      score: Number(score),
      meetsGoal: verdict === "-" ? undefined : verdict === "true",
      moves: moves.map((cell) => cell.split(",").map(Number) as Cell),
    };
  }

  keepLine(position: string, { score, meetsGoal, moves }: Line): void {
    this.#write(LINES, position, [score, meetsGoal ?? "-", ...moves].join(" "));
  }

  /** `cell` is a star of the group that was shown on `board`. */
  noteMove(board: string[], cell: Cell): void {
    this.#write(MOVES, board.join(), cell.join());
  }

  /** Those at which the move was one that a hint had shown. */
  hintedTurns(history: Turn[]): number[] {
    return history.flatMap(({ board, move }, turn) => {
      const [shown] = this.#row(MOVES, board.join());
      return move?.kind === "pop" && move.cells.some((cell) => cell.join() === shown) ? turn : [];
    });
  }

  #rows(name: string): string[] {
    return this.#store.storage.get(name)?.split("\n") ?? [];
  }

  #row(name: string, position: string): string[] {
    const start = `${fingerprint(position)} `;
    const row = this.#rows(name).find((row) => row.startsWith(start));
    return row?.split(" ").slice(1) ?? [];
  }

  #write(name: string, position: string, words: string): void {
    const start = `${fingerprint(position)} `;
    const rows = [start + words, ...this.#rows(name).filter((row) => !row.startsWith(start))];
    let characters = 0;
    const fits = (row: string): boolean => {
      characters += row.length + 1;
      return characters <= MOST_CHARACTERS;
    };
    this.#store.storage.set(name, rows.filter(fits).join("\n"));
  }
}
