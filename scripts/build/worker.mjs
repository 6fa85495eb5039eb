// Bundles the coach's worker to one classic script with no imports, which any host can load.
import { writeFileSync } from "node:fs";
import { bundle } from "./bundle.mjs";

export const WORKER_FILE = "pkg/coach/coach-worker.js";
/** Bundlers turn a smaller file into a data: URL, which most content security policies refuse. */
const SMALLEST_FILE = 4097;

export async function workerScript() {
  const { entry } = await bundle({
    build: {
      write: false,
      rolldownOptions: { input: "www/coach/worker.ts", output: { format: "iife" } },
    },
  });
  return entry.code.padEnd(SMALLEST_FILE);
}

export async function bundleWorker() {
  writeFileSync(WORKER_FILE, await workerScript());
}
