// The words that the build writes into the page and the manifests.
import { LANGUAGE_TAGS, LANGUAGES } from "../../www/i18n/languages.ts";
import { loadStrings } from "../../www/i18n/translator.ts";

/** @typedef {Awaited<ReturnType<typeof readLanguages>>[number]} Language */

/** English comes first. */
export function readLanguages() {
  const languages = LANGUAGE_TAGS.map(async (tag) => {
    const entry = LANGUAGES[tag];
    const { title, logo, tooOld, page } = await loadStrings(tag);
    return { tag, also: "also" in entry ? entry.also : [], title, logo, tooOld, ...page };
  });
  return Promise.all(languages);
}
