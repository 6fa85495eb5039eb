import type { Strings } from "../i18n/en.ts";
import type { Language } from "../i18n/languages.ts";
import type { Control } from "../wasm/index.ts";
import type { Settings } from "./settings.ts";

/** What a page can keep from its players. */
export const CONTROLS: Control[] = ["menu", "sound", "undo", "hint", "items", "share"];

/** How the game looks and sounds just now. */
export interface Look {
  readonly text: Strings;
  readonly language: Language;
  readonly settings: Settings;
  /** Whether the device asks for reduced motion. */
  readonly prefersCalm: boolean;
  readonly isCalm: boolean;
  readonly isMuted: boolean;
  /** The words that the page has put in the `title` slot, which stand in for the logo. */
  readonly hostTitle: string | undefined;
  /** What is not allowed has no button and no key. */
  allows(control: Control): boolean;
}
