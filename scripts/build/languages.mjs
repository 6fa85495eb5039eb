// Reads the languages' files, for the words that the build writes into pages and manifests.
import { tsImport } from "tsx/esm/api";
import { once } from "../lib/once.mjs";

/**
 * @typedef {import("../../www/i18n/en.ts").Strings} Strings
 * @typedef {{ tag: string, also: string[], title: string }} Names
 * @typedef {Names & Pick<Strings, "tooOld"> & Strings["page"]} Language
 */

/** @param {string} path within www/ */
export function importFromWww(path) {
  return tsImport(`../../www/${path}`, import.meta.url);
}

/** @type {() => Promise<Language[]>} English first. */
export const readLanguages = once(async () => {
  /** @type {typeof import("../../www/i18n/languages.ts")} */
  const { LANGUAGES } = await importFromWww("i18n/languages.ts");
  /** @type {typeof import("../../www/i18n/translator.ts")} */
  const { loadStrings } = await importFromWww("i18n/translator.ts");
  const languages = Object.entries(LANGUAGES).map(async ([tag, entry]) => {
    const { title, tooOld, page } = await loadStrings(/** @type {keyof typeof LANGUAGES} */ (tag));
    return { tag, also: "also" in entry ? entry.also : [], title, tooOld, ...page };
  });
  return Promise.all(languages);
});
