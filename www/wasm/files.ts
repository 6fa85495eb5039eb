// What `init` has been given. In dist/lib/ this is the one module that the element and the engine
// share, so that a call to either's `init` serves both.

/** A URL, or the file's bytes. In Node, also a path. */
export type FileSource = string | URL | ArrayBuffer | ArrayBufferView;

export interface Files {
  /** In place of `popstar_bg.wasm`, which holds the rules. */
  wasm?: FileSource;
  /** In place of `coach_bg.wasm`, which holds the solver. It is read on first use. */
  coach?: FileSource;
}

export const files: Files = {};

/** Each is called once, when `wasm` is next given. */
export const awaitingWasm: (() => void)[] = [];
