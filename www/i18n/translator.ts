import { codedError, isProblem } from "../wasm/problem.ts";
import english, { type Strings } from "./en.ts";
import { LANGUAGES, type Language } from "./languages.ts";
import { withEnglish } from "./translation.ts";

/** Fetches a language's words, or fails with a `Problem`. */
export async function loadStrings(language: Language): Promise<Strings> {
  try {
    return withEnglish((await LANGUAGES[language].load()).default);
  } catch (cause) {
    throw isProblem(cause)
      ? cause
      : codedError("load", `the language ${language} could not be loaded: ${cause}`);
  }
}

/** The words in use. */
export class Translator {
  language: Language = "en";
  text: Strings = english;

  #wanted: Language = "en";

  /** Resolves once `language` is in use, or a later call has asked for another. */
  async use(language: Language): Promise<void> {
    this.#wanted = language;
    if (language === this.language) return;
    const text = await loadStrings(language);
    if (language === this.#wanted) [this.language, this.text] = [language, text];
  }
}
