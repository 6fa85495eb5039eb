// What all of the Vite builds share.
import { build, mergeConfig } from "vite";
import { Failure } from "../lib/shell.mjs";
import { checkLazyChunks } from "./chunks.mjs";
import { TARGETS } from "./floor.mjs";

/** @type {import("vite").InlineConfig} */
const SHARED = {
  configFile: false,
  logLevel: "warn",
  publicDir: false,
  build: {
    emptyOutDir: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // Lets the lazy chunks import from the first load, so that no shared chunk is split off.
      preserveEntrySignatures: "allow-extension",
      output: { minify: true, comments: false },
    },
  },
};

/**
 * Runs one build, checks its chunks, and returns them.
 * @param {import("vite").InlineConfig} config
 */
export async function bundle(config) {
  const [result] = [
    await build(mergeConfig(SHARED, { ...config, build: { target: TARGETS, ...config.build } })),
  ].flat();
  const files = "output" in result ? result.output : [];
  const chunks = files.flatMap((file) => (file.type === "chunk" ? [file] : []));
  const entry = chunks.find((chunk) => chunk.isEntry);
  if (!entry) throw new Failure("The build made no script.");
  checkLazyChunks(entry, chunks);
  return { entry, chunks };
}
