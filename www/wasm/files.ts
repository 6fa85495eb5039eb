// What `init` has been given in place of the package's own WASM files.

/** A URL, or the file's bytes. In Node, also a path. */
export type FileSource = string | URL | ArrayBuffer | ArrayBufferView;

export interface Files {
  /** In place of `popstar_bg.wasm`, which holds the rules. */
  wasm?: FileSource;
  /** In place of `coach_bg.wasm`, which holds the solver. It is read on first use. */
  coach?: FileSource;
}

export const files: Files = {};
