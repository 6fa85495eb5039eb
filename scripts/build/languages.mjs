// Reads the languages' folders, for the words that the build writes into pages and manifests.
import { tsImport } from "tsx/esm/api";
import { once } from "../lib/once.mjs";

/**
 * @typedef {typeof import("../../www/i18n/en/page.ts")} PageModule
 * @typedef {{ tag: string, also: string[], title: string }} Names
 * @typedef {Names & PageModule["obstacles"] & PageModule["page"]} Language
 */

/** @param {string} path within www/ */
export function importFromWww(path) {
  return tsImport(`../../www/${path}`, import.meta.url);
}

/** @type {() => Promise<Language[]>} English first. */
export const readLanguages = once(async () => {
  /** @type {typeof import("../../www/i18n/languages.ts")} */
  const { LANGUAGES } = await importFromWww("i18n/languages.ts");
  const languages = Object.entries(LANGUAGES).map(async ([tag, entry]) => {
    /** @type {PageModule} */
    const { obstacles, page } = await importFromWww(`i18n/${tag}/page.ts`);
    const { title } = (await entry.load()).default.strings;
    return { tag, also: "also" in entry ? entry.also : [], title, ...obstacles, ...page };
  });
  return Promise.all(languages);
});
