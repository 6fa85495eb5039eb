import type { Strings } from "../i18n/en/index.ts";
import type { Language } from "../i18n/languages.ts";
import type { Settings } from "../storage/settings.ts";

/** How the game looks and sounds just now. */
export interface Look {
  readonly text: Strings;
  readonly language: Language;
  readonly settings: Settings;
  /** Whether the device asks for reduced motion. */
  readonly prefersCalm: boolean;
  readonly isCalm: boolean;
  readonly isMuted: boolean;
}
