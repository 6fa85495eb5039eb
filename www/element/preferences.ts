import type { Strings } from "../i18n/en.ts";
import { type Language, pickLanguage } from "../i18n/languages.ts";
import { Translator } from "../i18n/translator.ts";
import {
  CHOICES,
  changeSettings,
  pickedTheme,
  readSettings,
  type Settings,
} from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Control, Look } from "../widgets/look.ts";

export const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";
export const LIGHT_SCHEME = "(prefers-color-scheme: light)";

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

  get hostTitle(): string | undefined {
    const given = this.#host.querySelector(':scope > [slot="title"]');
    return given
      ? given.textContent?.trim() || given.getAttribute("alt") || this.text.title
      : undefined;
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

  /** The languages and regions that the page and then the browser ask for. */
  get languageTags(): string[] {
    return [this.#host.lang, ...navigator.languages];
  }

  languageFor(setting: Settings["language"]): Language {
    return pickLanguage([setting, ...this.languageTags]);
  }

  refresh(): void {
    const stored = readSettings(this.#store);
    this.settings = { ...stored, theme: pickedTheme(stored) ?? this.#pageTheme() };
    const { language, motion, sound } = this.settings;
    this.wantedLanguage = this.languageFor(language);
    this.prefersCalm = matchMedia(REDUCED_MOTION).matches;
    this.isCalm = motion === "auto" ? this.prefersCalm : motion === "reduced";
    this.isMuted = sound === "off" || this.#host.hasAttribute("muted");
  }

  change(changes: Partial<Settings>): void {
    changeSettings(
      this.#store,
      changes.theme === "night" ? { ...changes, themePicked: "yes" } : changes,
    );
    // The player has the last word over the page that embeds the game.
    if (changes.sound === "on") this.#host.removeAttribute("muted");
    this.refresh();
  }

  #pageTheme(): Settings["theme"] {
    const wanted = this.#host.getAttribute("theme")?.trim().toLowerCase();
    if (wanted === "auto") return matchMedia(LIGHT_SCHEME).matches ? "day" : "night";
    return CHOICES.theme.find((theme) => theme === wanted) ?? "night";
  }
}
