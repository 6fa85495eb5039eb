import { codedError, isProblem } from "../wasm/problem.ts";
import plainEnglish, { english, type Strings } from "./en.ts";
import { LANGUAGES, type Language, pickLocale } from "./languages.ts";
import { localise, type Translate } from "./translation.ts";

async function loadLanguage(language: Language): Promise<Translate> {
  try {
    return (await LANGUAGES[language].load()).default;
  } catch (cause) {
    throw isProblem(cause)
      ? cause
      : codedError("load", `the language ${language} could not be loaded: ${cause}`);
  }
}

/** Fetches a language's words, for its usual region, or fails with a `Problem`. */
export async function loadStrings(language: Language): Promise<Strings> {
  return localise(await loadLanguage(language), language);
}

/** The words and formats in use. */
export class Translator {
  language: Language = "en";
  text: Strings = plainEnglish;

  #translate: Translate = english;
  #locale = "en";
  #wantedLocale = "en";

  /**
   * Resolves once `language` is in use, or a later call has asked for another. The region comes
   * from `tags`, and changes at once if the language stays.
   */
  async use(language: Language, tags: readonly string[]): Promise<void> {
    const locale = pickLocale(language, tags);
    this.#wantedLocale = locale;
    if (locale === this.#locale) return;
    const translate = language === this.language ? this.#translate : await loadLanguage(language);
    if (locale !== this.#wantedLocale) return;
    this.language = language;
    this.text = localise(translate, locale);
    this.#translate = translate;
    this.#locale = locale;
  }
}
