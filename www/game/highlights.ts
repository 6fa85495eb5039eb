import { RowBook } from "../storage/row-book.ts";
import type { Store } from "../storage/store.ts";
import type { Scene } from "./messages.ts";

/** Room for about thirty levels, which is more than all of a player's open runs need. */
const MOST_CHARACTERS = 500;

export interface RunFigures {
  bestBoard: number;
  biggestPop: number;
}

/**
 * The best of a run's boards. A save holds only the present one, so the others' figures are kept
 * beside it, under the start of the level that they led to. A retry or a fork finds them there too.
 */
export class Highlights {
  readonly #book: RowBook;

  constructor(store: Store) {
    this.#book = new RowBook(store, "highlights", MOST_CHARACTERS);
  }

  /** `undefined` for a run whose earlier levels were played elsewhere. */
  of({ state, view }: Scene): RunFigures | undefined {
    const { seed, level, score, boardScore } = state;
    const earlier = level === 1 ? [0, 0] : this.#book.readNumbers(`${seed} ${score - boardScore}`);
    if (earlier.length < 2) return undefined;
    return {
      bestBoard: Math.max(earlier[0], boardScore),
      biggestPop: Math.max(earlier[1], view.biggestPop),
    };
  }

  /** Call with a passed level, before the next one begins. */
  carryOver(scene: Scene): void {
    const { seed, score } = scene.state;
    const figures = this.of(scene);
    if (figures) this.#book.write(`${seed} ${score}`, [figures.bestBoard, figures.biggestPop]);
  }
}
