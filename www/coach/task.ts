import { Search } from "../../pkg/coach/coach.js";
import type { Cell } from "../wasm.ts";
import type { Line, Question } from "./protocol.ts";

/** The work between two looks at the clock: about half a millisecond. */
const WORK_PER_GLANCE = 500;

/** One question being worked out, a slice at a time. */
export class Task {
  readonly #search: Search;
  readonly #work: number;
  readonly #deadline: number;

  constructor({ board, rules, budget, known }: Question) {
    this.#work = "work" in budget ? budget.work : Infinity;
    this.#deadline = "timeMs" in budget ? performance.now() + budget.timeMs : Infinity;
    this.#search = new Search(board.join("\n"), rules);
    if ("work" in budget) this.#search.planWork(budget.work);
    else this.#search.planTime(budget.timeMs);
    if (known) this.#search.offer(Uint8Array.from(known.flat()));
  }

  /** Works for up to `ms`. Returns the answer once the budget is spent. */
  advance(ms: number): Line | undefined {
    const search = this.#search;
    const end = Math.min(performance.now() + ms, this.#deadline);
    if (this.#work === Infinity) {
      search.advanceFor(Math.max(0, end - performance.now()));
    } else {
      while (!this.#isSpent() && performance.now() < end) {
        search.advance(Math.min(WORK_PER_GLANCE, this.#work - search.work));
      }
    }
    return this.#isSpent() ? { score: search.score, moves: toCells(search.moves) } : undefined;
  }

  free(): void {
    this.#search.free();
  }

  #isSpent(): boolean {
    const search = this.#search;
    return search.done || search.work >= this.#work || performance.now() >= this.#deadline;
  }
}

function toCells(pairs: Uint8Array): Cell[] {
  return Array.from({ length: pairs.length / 2 }, (_, move) => [
    pairs[2 * move],
    pairs[2 * move + 1],
  ]);
}

/** Lets other events run. A timer would be slower: browsers stretch nested ones to 4 ms. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
