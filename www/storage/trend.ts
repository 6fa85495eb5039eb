// The scores of the latest classic boards, in the order in which they were played.
import type { State } from "../wasm/index.ts";
import type { Store } from "./store.ts";

/** Scores apart by spaces, the oldest first. */
const TREND = "trend";
const KEPT = 30;

export function latestScores({ storage }: Store): number[] {
  return storage.get(TREND)?.match(/\d+/g)?.map(Number) ?? [];
}

/** A board that ends again, after a last chance, takes the place of its first end. */
export function noteScore(store: Store, { boardScore, rescued }: State): void {
  const earlier = latestScores(store).slice(0, rescued ? -1 : undefined);
  store.storage.set(TREND, [...earlier, boardScore].slice(-KEPT).join(" "));
}
