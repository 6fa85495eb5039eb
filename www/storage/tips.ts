import type { Item } from "../wasm/index.ts";
import type { Store } from "./store.ts";

/** The things that a player is told only once, apart by spaces. */
const TOLD = "told";

export type Tip = "helpCost";

/** Returns whether this is the first time, which it then no longer is. */
export function isFirstTime({ storage }: Store, tip: Tip | Item | "oneTap"): boolean {
  const told = storage.get(TOLD)?.split(" ") ?? [];
  if (told.includes(tip)) return false;
  storage.set(TOLD, [...told, tip].join(" "));
  return true;
}
