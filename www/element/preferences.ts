import type { Strings } from "../i18n/en/index.ts";
import { type Language, pickLanguage } from "../i18n/languages.ts";
import { Translator } from "../i18n/translator.ts";
import { changeSettings, readSettings, type Settings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Control, Look } from "../ui/look.ts";

export const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

/** How the game looks and sounds: by the player's settings, else the attributes, else the browser. */
export class Preferences implements Look {
  readonly translator = new Translator();
  settings!: Settings;
  /** It becomes `language` once the translator has loaded it. */
  wantedLanguage!: Language;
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

  get language(): Language {
    return this.translator.language;
  }

  get text(): Strings {
    return this.translator.text;
  }

  allows(control: Control): boolean {
    const words = this.#host.getAttribute("controls");
    return (
      words === null ||
      words
        .toLowerCase()
        .split(/[\s,]+/)
        .includes(control)
    );
  }

  refresh(): void {
    this.settings = readSettings(this.#store);
    const { language, motion, sound } = this.settings;
    this.wantedLanguage = pickLanguage([language, this.#host.lang, ...navigator.languages]);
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
