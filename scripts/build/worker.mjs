// Bundles the coach's worker to one classic script with no imports, which any host can load.
import { build } from "vite";

export const WORKER_FILE = "pkg/coach/coach-worker.js";

export async function bundleWorker() {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      outDir: "pkg/coach",
      emptyOutDir: false,
      rolldownOptions: {
        input: "www/coach/worker.ts",
        output: { format: "iife", entryFileNames: "coach-worker.js" },
      },
    },
  });
}
