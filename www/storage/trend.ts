// The scores of the latest classic boards, in the order in which they were played.
import type { State } from "../wasm/index.ts";
import type { Store } from "./store.ts";

/** Entries of `score:board`, apart by spaces, the oldest first. */
const TREND = "trend";
const KEPT = 30;

function entries({ storage }: Store): string[] {
  return storage.get(TREND)?.match(/\d+:\S+/g) ?? [];
}

export function latestScores(store: Store): number[] {
  return entries(store).map((entry) => Number.parseInt(entry, 10));
}

/** A board that ends a second time, after a last chance, takes the place of its first end. */
export function noteScore(store: Store, { boardScore, score, level }: State): void {
  const board = `${level}/${score - boardScore}`;
  const earlier = entries(store);
  if (earlier.at(-1)?.endsWith(`:${board}`)) earlier.pop();
  store.storage.set(TREND, [...earlier, `${boardScore}:${board}`].slice(-KEPT).join(" "));
}
