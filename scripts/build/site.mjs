// Writes dist/site/, which works from any path of any static host.
import { cpSync } from "node:fs";
import { VitePWA } from "vite-plugin-pwa";
import { Failure } from "../lib/shell.mjs";
import { bundle } from "./bundle.mjs";
import { chunkFileName } from "./chunks.mjs";
import { readLanguages } from "./languages.mjs";
import { filledPage } from "./page.mjs";
import { manifestName, storefront } from "./storefront.mjs";

const FOLDER = "dist/site";

export async function buildSite() {
  const { entry } = await bundle({
    mode: "site",
    base: "./",
    publicDir: "www/site/static",
    plugins: [filledPage(), storefront(), preloadGame(), unindent(), serviceWorker()],
    build: {
      outDir: FOLDER,
      emptyOutDir: true,
      modulePreload: false,
      rolldownOptions: { output: { chunkFileNames: (chunk) => `assets/${chunkFileName(chunk)}` } },
    },
  });
  // The first pop needs one round of requests, so the script may not wait for another.
  if (entry.imports.length > 0) {
    throw new Failure(`${entry.fileName} would have to wait for ${entry.imports.join(", ")}.`);
  }
  // These come after the service worker has listed its files, so that it leaves them out.
  cpSync("docs/examples.html", `${FOLDER}/examples.html`);
  cpSync("docs/fruit", `${FOLDER}/fruit`, { recursive: true });
  cpSync("dist/lib", `${FOLDER}/lib`, { recursive: true });
}

/**
 * Lets the browser fetch the WASM beside the script and not after it.
 * @returns {import("vite").Plugin}
 */
function preloadGame() {
  return {
    name: "popstar:preload-game",
    transformIndexHtml(_html, { bundle: files = {} }) {
      const wasm = Object.keys(files).find((name) => name.includes("popstar_bg"));
      if (!wasm) throw new Failure("The site does not use the game's WASM.");
      // No `crossorigin`, to match the request in www/wasm/fetch.ts; else the preload would be wasted.
      const attrs = { rel: "preload", as: "fetch", href: `./${wasm}` };
      return [{ tag: "link", attrs, injectTo: "head" }];
    },
  };
}

/** @returns {import("vite").Plugin} */
function unindent() {
  return {
    name: "popstar:unindent",
    transformIndexHtml: { order: "post", handler: (html) => html.replace(/>\s+</g, "><") },
  };
}

/**
 * Its list of files names the language of each that only some players need. English has none,
 * since it stands in for a language that cannot be had.
 * @returns {import("vite").PluginOption}
 */
function serviceWorker() {
  /** @type {Map<string, string>} */
  const languageOf = new Map();
  /** @type {import("vite").Plugin} */
  const findLanguages = {
    name: "popstar:find-languages",
    async generateBundle(_options, files) {
      for (const { tag } of (await readLanguages()).slice(1)) {
        languageOf.set(manifestName(tag), tag);
        for (const file of Object.values(files)) {
          const source = file.type === "chunk" ? file.facadeModuleId : undefined;
          if (source?.endsWith(`/i18n/${tag}.ts`)) languageOf.set(file.fileName, tag);
        }
      }
    },
  };
  const pwa = VitePWA({
    strategies: "injectManifest",
    srcDir: "www/site",
    filename: "service-worker.ts",
    injectRegister: false,
    manifest: false,
    injectManifest: {
      globPatterns: ["**/*"],
      globIgnores: ["pictures/*"],
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({ ...file, language: languageOf.get(file.url) })),
        }),
      ],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "popstar:quiet", config: () => ({ logLevel: "warn" }) }] },
    },
  });
  return [findLanguages, pwa];
}
