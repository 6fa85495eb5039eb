// Bundlers, each with no more settings than it needs for any package. All give their warnings.
import { join } from "node:path";
import { promisify } from "node:util";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import * as esbuild from "esbuild";
import { rollup } from "rollup";
import * as vite from "vite";
import webpack from "webpack";

/** Bundles the file `entry` to `main.js` in the folder `out`. */
type Bundler = (entry: string, out: string) => Promise<string[]>;

export async function withEsbuild(entry: string, out: string, options: esbuild.BuildOptions = {}) {
  const { warnings } = await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    outfile: join(out, "main.js"),
    logLevel: "silent",
    ...options,
  });
  return warnings.map(({ text }) => text);
}

export const BUNDLERS: Record<string, Bundler> = {
  esbuild: withEsbuild,
  async Rollup(input, dir) {
    const warnings = [];
    const onwarn = ({ message }) => void warnings.push(message);
    const bundle = await rollup({ input, plugins: [nodeResolve()], onwarn });
    await bundle.write({ dir, entryFileNames: "main.js" });
    await bundle.close();
    return warnings;
  },
  async webpack(entry, path) {
    // Its hints are about the size of any file over 244 KB.
    const config = { mode: "production", entry, output: { path }, performance: false };
    const { errors, warnings } = (await promisify(webpack)(config)).compilation;
    return [...errors, ...warnings].map(({ message }) => message);
  },
  async Vite(input, outDir) {
    const warnings = [];
    // That one is about the speed of the machine, and not about the package.
    const onwarn = ({ code, message }) => code === "PLUGIN_TIMINGS" || warnings.push(message);
    await vite.build({
      root: join(input, ".."),
      base: "./",
      logLevel: "silent",
      build: {
        outDir,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: { input, onwarn, output: { entryFileNames: "main.js" } },
      },
    });
    return warnings;
  },
};
