import { codedError, isProblem } from "../wasm/problem.ts";
import english, { type Pack, type Strings } from "./en/index.ts";
import type { ScreenStrings } from "./en/screens.ts";
import { LANGUAGES, type Language } from "./languages.ts";

export type AllStrings = Strings & ScreenStrings;

/** The words in use. A language takes over only once all that is on screen can be said in it. */
export class Translator {
  language: Language = "en";
  text: Strings = english.strings;

  #pack: Pack = english;
  #wanted: Language = "en";
  #needsScreens = false;
  #screens: ScreenStrings | undefined;

  /** The game's strings with those of the screens. Await `loadScreens` first. */
  get all(): AllStrings {
    if (!this.#screens) throw new Error("the strings of the screens are not loaded");
    return { ...this.text, ...this.#screens };
  }

  /** Resolves once `language` is in use, or a later call has asked for another. */
  async use(language: Language): Promise<void> {
    this.#wanted = language;
    if (language === this.language) return;
    try {
      const { default: pack } = await LANGUAGES[language].load();
      const screens = this.#needsScreens ? (await pack.loadScreens()).default : undefined;
      if (language !== this.#wanted) return;
      [this.language, this.text, this.#pack, this.#screens] = [
        language,
        pack.strings,
        pack,
        screens,
      ];
    } catch (cause) {
      throw isProblem(cause)
        ? cause
        : codedError("load", `the language ${language} could not be loaded: ${cause}`);
    }
  }

  async loadScreens(): Promise<void> {
    this.#needsScreens = true;
    // The language may change meanwhile.
    while (!this.#screens) {
      const pack = this.#pack;
      const { default: screens } = await pack.loadScreens();
      if (pack === this.#pack) this.#screens = screens;
    }
  }
}
