// The whole build, in order. It needs the tools that `setUp` installs.
import { say } from "../lib/shell.mjs";
import { buildWasm } from "../lib/wasm.mjs";
import { checkBudget } from "./budget.mjs";
import { buildLibrary } from "./library.mjs";
import { buildSingleFile } from "./single-file.mjs";
import { buildSite } from "./site.mjs";
import { bundleWorker } from "./worker.mjs";

/** Writes dist/lib/, which is all that the npm package holds. */
export async function buildPackage() {
  buildWasm();
  say("Bundling dist/lib");
  await bundleWorker();
  await buildLibrary();
}

export async function buildAll() {
  await buildPackage();
  say("Bundling dist/site and dist/popstar.html");
  await buildSite();
  await buildSingleFile();
  checkBudget();
}
