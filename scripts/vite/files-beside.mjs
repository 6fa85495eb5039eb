// Vite inlines a library's assets. This keeps the WASM files and the worker beside the bundle.
import { readFileSync } from "node:fs";

/** How www/ names a file of pkg/. */
const FILE_URL = /new URL\(\s*"[./]+(pkg\/\w+\/([^"]+))"/g;

/** @returns {import("vite").Plugin} */
export function filesBeside() {
  return {
    name: "popstar:files-beside",
    enforce: "pre",
    transform: {
      filter: { id: /\/www\/.*\.ts$/ },
      handler(code) {
        return code.replace(FILE_URL, (_, path, fileName) => {
          this.emitFile({ type: "asset", fileName, source: readFileSync(path) });
          // The one form that the bundlers of the package's users recognise.
          return `new URL(/* @vite-ignore */ "./${fileName}"`;
        });
      },
    },
  };
}
