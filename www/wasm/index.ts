// The game's WASM module, loaded once for every element on the page.
import instantiate, { __wbg_reset_state } from "../../pkg/game/popstar.js";
import { once } from "../util/once.ts";
import { fetchWasm } from "./fetch.ts";
import { firstUrl, loadRest } from "./whole.ts";

export * from "../../pkg/game/popstar.js";
export { loadRest };

/** Loads the engine. Calling it again is free. */
export const init: () => Promise<void> = once(async () => {
  const bytes = await fetchWasm(firstUrl());
  await instantiate({ module_or_path: bytes });
});

/** Swaps in a fresh instance after a panic. Every object from before is then unusable. */
export function resetEngine(): void {
  __wbg_reset_state();
}

/** Lends out an object that lives in WASM memory, and frees it afterwards. */
export function borrow<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
