// Plugins that complete index.html.
import { readFileSync, renameSync } from "node:fs";
import { readLanguages } from "./languages.mjs";
import { classicScript } from "./script.mjs";

/**
 * Fills in the page's inline script, and its words in every language.
 * @returns {import("vite").Plugin}
 */
export function filledPage() {
  /** @param {string} html */
  async function handler(html) {
    const languages = await readLanguages();
    const PAGE_WORDS = languages.map((it) => [
      [it.tag, ...it.also],
      it.tooOld,
      it.cannotLoad,
      it.retry,
      it.logo,
    ]);
    // It has to tell a browser far below the floor that it is too old.
    const script = await classicScript("www/site/boot.ts", { PAGE_WORDS }, "es2015");
    const needsScript = languages.map(
      ({ tag, needsScript }) => `<span lang="${tag}">${escapeHtml(needsScript)}</span>`,
    );
    return html
      .replace("/* www/site/boot.ts */", () => script)
      .replace(/<!-- needsScript.*?-->/, () => needsScript.join("<br>"));
  }
  return { name: "popstar:filled-page", transformIndexHtml: { order: "pre", handler } };
}

/** @param {string} text */
function escapeHtml(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/**
 * Lets the browser fetch the WASM beside the script, and not after it.
 * @returns {import("vite").Plugin}
 */
export function preloadGame() {
  return {
    name: "popstar:preload-game",
    transformIndexHtml(_html, { bundle = {} }) {
      const wasm = Object.keys(bundle).find((name) => name.includes("popstar_bg"));
      // No `crossorigin`, to match the request in www/wasm/fetch.ts; else the preload is wasted.
      const attrs = { rel: "preload", as: "fetch", href: `./${wasm}` };
      return [{ tag: "link", attrs, injectTo: "head" }];
    },
  };
}

/**
 * Makes the page stand alone as popstar.html, with its icon inside it.
 * @returns {import("vite").Plugin}
 */
export function standAlone() {
  const icon = readFileSync("www/site/static/icon.svg", "base64");
  return {
    name: "popstar:stand-alone",
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        html
          .replace(/<link rel="apple-touch-icon".*/, "")
          .replace('"/icon.svg"', `"data:image/svg+xml;base64,${icon}"`),
    },
    writeBundle: () => renameSync("dist/index.html", "dist/popstar.html"),
  };
}
