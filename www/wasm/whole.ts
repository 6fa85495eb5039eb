// The game's WASM as one file. The site's build puts in-two.ts in the place of this.
export function firstUrl(): URL {
  return new URL("../../pkg/game/popstar_bg.wasm", import.meta.url);
}

/** Loads what a first pop can do without. Await it before other work, so that that need not wait. */
export async function loadRest(): Promise<void> {}
