// What all of the Vite builds share.
import { build, mergeConfig } from "vite";
import { Failure } from "../lib/shell.mjs";
import { detachChunks } from "./chunks.mjs";

/** @type {import("vite").InlineConfig} */
const SHARED = {
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  plugins: [detachChunks()],
  build: {
    emptyOutDir: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // Lets the lazy chunks import from the entry, so that no shared chunk is split off.
      preserveEntrySignatures: "allow-extension",
      output: { minify: true, comments: false },
    },
  },
};

/**
 * Runs one build, and makes sure that its script can start without fetching another.
 * @param {import("vite").InlineConfig} config
 */
export async function bundle(config) {
  const [result] = [await build(mergeConfig(SHARED, config))].flat();
  const files = "output" in result ? result.output : [];
  const entry = files.find((file) => file.type === "chunk" && file.isEntry);
  if (entry?.type !== "chunk") throw new Failure("The build made no script.");
  if (entry.imports.length > 0) {
    throw new Failure(`${entry.fileName} would have to wait for ${entry.imports.join(", ")}.`);
  }
  return entry;
}
