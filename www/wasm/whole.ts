// The game's WASM file, which a program may supply.
import { awaitingWasm, type Files, files } from "./files.ts";
import { badArgument, checkOptions } from "./problem.ts";
import { asSource, readFile } from "./read.ts";

export function readFirst(): Promise<Uint8Array<ArrayBuffer>> {
  return readFile("wasm", () => new URL("../../pkg/game/popstar_bg.wasm", import.meta.url));
}

export function takeFiles(given: Files | undefined): void {
  checkOptions(given, ["wasm", "coach"]);
  const checked: Files = {};
  for (const name of ["wasm", "coach"] as const) {
    const value = given?.[name];
    if (value == null) continue;
    checked[name] = asSource(value);
    if (!checked[name]) throw badArgument(name, "a URL, or the bytes of a WebAssembly file", value);
  }
  Object.assign(files, checked);
  if (checked.wasm) for (const listener of awaitingWasm.splice(0)) listener();
}

/** Calls `listener` once, when `init` is next given the game's WASM. */
export function onFilesGiven(listener: () => void): void {
  awaitingWasm.push(listener);
}
