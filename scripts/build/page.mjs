// Completes index.html with its inline script, and with the words of every language.
import { bundle } from "./bundle.mjs";
import { readLanguages } from "./languages.mjs";

/** @param {string} html */
export async function fillPage(html) {
  const languages = await readLanguages();
  const script = await bootScript(languages);
  const needsScript = languages.map(
    ({ tag, needsScript }) => `<span lang="${tag}">${escapeHtml(needsScript)}</span>`,
  );
  return html
    .replace("/* www/site/boot.ts */", () => script)
    .replace(/<!-- needsScript.*?-->/, () => needsScript.join("<br>"));
}

/** @returns {import("vite").Plugin} */
export function filledPage() {
  return {
    name: "popstar:filled-page",
    transformIndexHtml: (html, { path }) => (path === "/index.html" ? fillPage(html) : html),
  };
}

/** @param {import("./languages.mjs").Language[]} languages */
async function bootScript(languages) {
  const words = languages.map((it) => [[it.tag, ...it.also], it.tooOld, it.cannotLoad, it.retry]);
  const { entry } = await bundle({
    build: {
      write: false,
      // It has to tell a browser far below the floor that it is too old.
      target: "es2015",
      rolldownOptions: {
        input: "www/site/boot.ts",
        output: { format: "iife", intro: `const PAGE_WORDS = ${JSON.stringify(words)};` },
      },
    },
  });
  return entry.code.trim();
}

/** @param {string} text */
function escapeHtml(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}
