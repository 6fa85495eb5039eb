import type { Strings } from "../i18n/en.ts";
import { type Language, pickLanguage } from "../i18n/languages.ts";
import { Translator } from "../i18n/translator.ts";
import { FIRST_PAINT } from "../storage/legacy.ts";
import type { WebStorage } from "../storage/web-storage.ts";
import { windowOf } from "../util/dom.ts";
import type { Control } from "../wasm/index.ts";
import type { Look } from "../widgets/look.ts";
import { CHOICES, type Settings, toSettings } from "../widgets/settings.ts";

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
  #local: WebStorage | undefined;
  #chosen: Record<string, unknown> = {};

  constructor(host: HTMLElement) {
    this.#host = host;
    this.refresh();
  }

  /** Until the game has loaded, the settings are the copy that is kept for the first paint. */
  useCopyIn(local: WebStorage): void {
    this.#local = local;
    this.#chosen = local.get(FIRST_PAINT) ?? {};
  }

  useChosen(chosen: [name: string, value: string][]): void {
    this.#chosen = Object.fromEntries(chosen);
    const { theme, language } = this.#chosen;
    this.#local?.set(FIRST_PAINT, theme || language ? { theme, language } : undefined);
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
    this.settings = toSettings({ theme: this.#pageTheme(), ...this.#chosen });
    const { language, motion, sound } = this.settings;
    this.wantedLanguage = this.languageFor(language);
    this.prefersCalm = windowOf(this.#host).matchMedia(REDUCED_MOTION).matches;
    this.isCalm = motion === "auto" ? this.prefersCalm : motion === "reduced";
    this.isMuted = sound === "off" || this.#host.hasAttribute("muted");
  }

  #pageTheme(): Settings["theme"] {
    const wanted = this.#host.getAttribute("theme")?.trim().toLowerCase();
    if (wanted === "auto")
      return windowOf(this.#host).matchMedia(LIGHT_SCHEME).matches ? "day" : "night";
    return CHOICES.theme.find((theme) => theme === wanted) ?? "night";
  }
}
