// The whole build, in order. It sets up the tools that it lacks.
import { say } from "../lib/shell.mjs";
import { buildWasm } from "./wasm.mjs";

export const PARTS = ["wasm", "lib", "bundle"];

/** @param {string} [lastPart] one of `PARTS`, to stop after it */
export async function build(lastPart) {
  if (lastPart !== "bundle") await buildWasm();
  if (lastPart === "wasm") return;

  // These are imported late, because Vite may only just have been installed.
  say("Bundling dist/lib");
  await (await import("./worker.mjs")).bundleWorker();
  await (await import("./library.mjs")).buildLibrary();
  if (lastPart === "lib") return;

  say("Bundling dist/site and dist/popstar.html");
  await (await import("./site.mjs")).buildSite();
  await (await import("./single-file.mjs")).buildSingleFile();
}
