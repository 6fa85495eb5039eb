// Names the chunks behind `import()`, and checks that www/util/load-chunk.ts can retry each.
import { posix, relative } from "node:path";
import { normalizePath } from "vite";
import { Failure, root } from "../lib/shell.mjs";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

const LANGUAGE_SCREENS = /\/i18n\/([^/]+)\/screens\.ts$/;

/**
 * A chunk is named after its file, or after the folder where that says more.
 * @param {import("vite").Rolldown.PreRenderedChunk} chunk
 */
export function chunkFileName({ name, facadeModuleId }) {
  const file = normalizePath(facadeModuleId ?? "");
  const language = LANGUAGE_SCREENS.exec(file)?.[1];
  if (language) return `${language}-menus-[hash].js`;
  if (posix.basename(file) === "index.ts")
    return `${posix.basename(posix.dirname(file))}-[hash].js`;
  return `${name}-[hash].js`;
}

/**
 * A retry gives a chunk a new URL, but not the chunks that it imports. So a lazy chunk may import
 * only what came with the entry. Even its parent will not do, which may itself have been retried.
 * @param {Chunk} entry
 * @param {Chunk[]} chunks
 */
export function checkLazyChunks(entry, chunks) {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  // A set's iterator also visits what is added on the way.
  const firstLoad = new Set([entry.fileName]);
  for (const name of firstLoad) {
    for (const imported of byName.get(name)?.imports ?? []) firstLoad.add(imported);
  }

  for (const chunk of chunks.filter(({ fileName }) => !firstLoad.has(fileName))) {
    for (const name of chunk.imports) {
      if (firstLoad.has(name)) continue;
      const files = byName.get(name)?.moduleIds.map((id) => relative(root, id));
      throw new Failure(
        `The lazy chunk ${chunk.fileName} imports ${name}, which could not be retried. It holds ` +
          `${files?.join(", ")}. Use that code from the first load too, or from one chunk only.`,
      );
    }
  }
}
