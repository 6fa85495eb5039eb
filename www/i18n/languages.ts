import { loadChunk } from "../util/load-chunk.ts";
import english from "./en.ts";
import type { Translation } from "./translation.ts";

interface LanguageEntry {
  /** In its own words, for a player who cannot read the current one. */
  name: string;
  load(): Promise<{ default: Translation }>;
  /** Other languages whose readers it serves. */
  also?: string[];
}

/** A line for each file. English comes with the game, and stands in for one that cannot be had. */
export const LANGUAGES = {
  en: { name: "English", load: async () => ({ default: english }) },
  "zh-Hant": {
    name: "繁體中文",
    load: () => loadChunk(() => import("./zh-Hant.ts")),
    also: ["yue-Hant"],
  },
  "zh-Hans": {
    name: "简体中文",
    load: () => loadChunk(() => import("./zh-Hans.ts")),
    also: ["yue-Hans"],
  },
  ja: { name: "日本語", load: () => loadChunk(() => import("./ja.ts")) },
  ko: { name: "한국어", load: () => loadChunk(() => import("./ko.ts")) },
  es: { name: "Español", load: () => loadChunk(() => import("./es.ts")) },
  pt: { name: "Português", load: () => loadChunk(() => import("./pt.ts")) },
  fr: { name: "Français", load: () => loadChunk(() => import("./fr.ts")) },
  de: { name: "Deutsch", load: () => loadChunk(() => import("./de.ts")) },
} satisfies Record<string, LanguageEntry>;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

/** The language for the first of these tags that we have one for. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const wanted of tags.flatMap(namesOf)) {
    const found = LANGUAGE_TAGS.find((tag) => {
      const { also = [] }: LanguageEntry = LANGUAGES[tag];
      return tag === wanted || also.includes(wanted);
    });
    if (found) return found;
  }
  return "en";
}

/** `zh-TW` gives `zh-Hant` and `zh`. What is no language tag gives nothing. */
function namesOf(tag: string): string[] {
  try {
    const { language, script } = new Intl.Locale(tag.trim().replaceAll("_", "-")).maximize();
    return [`${language}-${script}`, language];
  } catch {
    return [];
  }
}
