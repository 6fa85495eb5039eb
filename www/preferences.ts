import type { Strings } from "./i18n/en.ts";
import { type Language, pickLanguage, STRINGS } from "./i18n/language.ts";
import { changeSettings, readSettings, type Settings } from "./storage/settings.ts";
import type { Store } from "./storage/store.ts";

export const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

/** How the game looks and sounds: by the player's settings, else the attributes, else the browser. */
export class Preferences {
  settings!: Settings;
  language!: Language;
  text!: Strings;
  /** Whether the device asks for reduced motion. */
  prefersCalm = false;
  isCalm = false;
  isMuted = false;

  readonly #host: HTMLElement;
  readonly #store: Store;

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.refresh();
  }

  refresh(): void {
    this.settings = readSettings(this.#store);
    const { language, motion, sound } = this.settings;
    this.language = pickLanguage([language, this.#host.lang, ...navigator.languages]);
    this.text = STRINGS[this.language];
    this.prefersCalm = matchMedia(REDUCED_MOTION).matches;
    this.isCalm = motion === "auto" ? this.prefersCalm : motion === "reduced";
    this.isMuted = sound === "off" || this.#host.hasAttribute("muted");
  }

  change(changes: Partial<Settings>): void {
    changeSettings(this.#store, changes);
    // The player has the last word over the page that embeds the game.
    if (changes.sound === "on") this.#host.removeAttribute("muted");
    this.refresh();
  }
}
