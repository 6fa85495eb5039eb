// Decides where a bundle finds the WASM files and the worker.
import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";

const ASSET_URL = /new URL\(\s*"([./]+\/pkg\/[^"]+)",\s*import\.meta\.url,?\s*\)/g;
const PLACEHOLDER = /__POPSTAR_ASSET_(\d+)__/g;

/**
 * Hides each `new URL("../pkg/…", import.meta.url)` from Vite and the minifier, and writes the
 * final expression once they are done.
 * @param {"beside" | "inline"} placement as files beside the bundle, or as data: URLs within it
 * @returns {import("vite").Plugin}
 */
export function placeAssets(placement) {
  /** @type {string[]} */
  const files = [];
  return {
    name: "popstar:place-assets",
    enforce: "pre",
    transform(code, id) {
      return code.replace(ASSET_URL, (_, path) => {
        const file = resolve(dirname(id), path);
        if (!files.includes(file)) files.push(file);
        return `__POPSTAR_ASSET_${files.indexOf(file)}__`;
      });
    },
    generateBundle(_options, bundle) {
      const expression = placement === "beside" ? siblingUrl : dataUrl;
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== "chunk") continue;
        chunk.code = chunk.code.replace(PLACEHOLDER, (_, index) => expression(files[index]));
      }
      if (placement === "inline") return;
      for (const file of files) {
        this.emitFile({ type: "asset", fileName: basename(file), source: readFileSync(file) });
      }
    },
  };
}

/**
 * The one form that every bundler recognises.
 * @param {string} file
 */
function siblingUrl(file) {
  return `new URL("./${basename(file)}", import.meta.url)`;
}

/** @param {string} file */
function dataUrl(file) {
  const type = file.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  return `new URL("data:${type};base64,${readFileSync(file, "base64")}")`;
}
