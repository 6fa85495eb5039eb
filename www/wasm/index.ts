// The game's WASM module, loaded once for every element on the page.
import instantiate from "../../pkg/game/popstar.js";
import { once } from "../util/once.ts";
import type { Files } from "./files.ts";
import { onFilesGiven, readFile, takeFiles } from "./read.ts";
import { abandonInstance } from "./restart.ts";

export * from "../../pkg/game/popstar.js";
export type { Files };
export { onFilesGiven };

let load = once(async () => {
  const ownUrl = (): URL => new URL("../../pkg/game/popstar_bg.wasm", import.meta.url);
  await instantiate({ module_or_path: await readFile("wasm", ownUrl) });
});

/** Loads the engine, from `files` if they are given. Calling it again is free. */
export async function init(files?: Files): Promise<void> {
  takeFiles(files);
  await load();
}

/** Gives up the instance after a trap, with all of its objects. The next `init` starts another. */
export function resetEngine(): void {
  load = once(abandonInstance());
}

/** Lends out an object that lives in WASM memory, and frees it afterwards. */
export function borrow<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}
