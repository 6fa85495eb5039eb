// `vite` serves the game and `vite build` writes dist/site/. Each other output is a `--mode`.
import { readFileSync } from "node:fs";
import { defineConfig, mergeConfig, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { filesBeside } from "./scripts/vite/files-beside.mjs";
import { liveModules } from "./scripts/vite/live.mjs";
import { offline } from "./scripts/vite/offline.mjs";
import { filledPage, preloadGame, standAlone } from "./scripts/vite/page.mjs";
import { examples, storefront } from "./scripts/vite/storefront.mjs";

const SHARED: UserConfig = {
  clearScreen: false,
  publicDir: false,
  envPrefix: "POPSTAR_SITE_URL",
  build: {
    // The same as .browserslistrc.
    target: ["chrome105", "firefox115", "safari16.4", "ios16.4"],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: { minify: true, comments: false },
    },
  },
};

/** The package starts the worker from its text where a bundler has left its file behind. */
function workerText(): Record<string, string> {
  const script = readFileSync("pkg/coach/coach-worker.js", "utf8");
  return { "import.meta.env.COACH_WORKER": JSON.stringify(script) };
}

const OUTPUTS: Record<string, () => UserConfig> = {
  development: () => ({
    publicDir: "www/site/static",
    plugins: [liveModules(), filledPage()],
    optimizeDeps: { entries: "index.html" },
    server: { watch: { ignored: ["**/target/**", "**/dist/**", "**/test-results/**"] } },
  }),

  // dist/site/, which works from any path of any static host.
  production: () => ({
    base: "./",
    publicDir: "www/site/static",
    plugins: [filledPage(), preloadGame(), storefront(), offline(), examples()],
    build: { outDir: "dist/site", assetsInlineLimit: 0 },
  }),

  // dist/popstar.html, which plays from a double click.
  single: () => ({
    plugins: [filledPage(), standAlone(), viteSingleFile()],
    build: { outDir: "dist", emptyOutDir: false },
  }),

  // The coach's worker, as one classic script that any host can load.
  worker: () => ({
    build: {
      outDir: "pkg/coach",
      emptyOutDir: false,
      rolldownOptions: {
        input: "www/coach/worker.ts",
        output: { format: "iife", entryFileNames: "coach-worker.js" },
      },
    },
  }),

  // The package's entries `popstar` and `popstar/engine`.
  lib: () => ({
    define: workerText(),
    plugins: [filesBeside()],
    build: {
      outDir: "dist/lib",
      lib: { entry: ["www/pop-star.ts", "www/engine.ts"], formats: ["es"] },
      rolldownOptions: {
        // A page may rename an entry, so all that the lazy chunks import lies outside it.
        preserveEntrySignatures: "strict",
        output: {
          entryFileNames: "[name].js",
          chunkFileNames: ({ isDynamicEntry }) =>
            `${isDynamicEntry ? "[name]" : "shared"}-[hash].js`,
        },
      },
    },
  }),

  // `popstar/inline`, which fetches nothing and so needs no address of its own.
  inline: () => ({
    define: { ...workerText(), "import.meta.url": '"data:,"' },
    build: {
      outDir: "dist/lib",
      emptyOutDir: false,
      lib: { entry: "www/inline.ts", formats: ["es"], fileName: "inline" },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }),
};

export default defineConfig(({ mode }) => mergeConfig(SHARED, OUTPUTS[mode]()));
