// The game's WASM module, loaded once for every element on the page.
import instantiate, { __wbg_reset_state } from "../../pkg/game/popstar.js";
import { once } from "../util/once.ts";
import type { Files } from "./files.ts";
import { forgetOlderObjects } from "./stale.ts";
import { onFilesGiven, readFirst, takeFiles } from "./whole.ts";

export * from "../../pkg/game/popstar.js";
export type { Files };
export { onFilesGiven };

const load = once(async () => instantiate({ module_or_path: await readFirst() }));

/** Loads the engine, from `files` if they are given. Calling it again is free. */
export async function init(files?: Files): Promise<void> {
  takeFiles(files);
  await load();
}

/** Swaps in a fresh instance after a panic. Every object from before is then unusable. */
export function resetEngine(): void {
  __wbg_reset_state();
  forgetOlderObjects();
}

/** Lends out an object that lives in WASM memory, and frees it afterwards. */
export function borrow<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
