import { loadChunk } from "../util/load-chunk.ts";
import { english } from "./en.ts";
import type { Translate } from "./translation.ts";

interface LanguageEntry {
  /** In its own words, for a player who cannot read the current one. */
  name: string;
  load(): Promise<{ default: Translate }>;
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
  return tags.flatMap(parseTag).map(languageFor).find(Boolean) ?? "en";
}

/** `language` with the region of the first tag that asks for that language and names one. */
export function pickLocale(language: Language, tags: readonly string[]): string {
  const match = tags.flatMap(parseTag).find((tag) => tag.region && languageFor(tag) === language);
  return match ? `${language}-${match.region}` : language;
}

/** `zh-TW` is served by `zh-Hant`, and `de-CH` by `de`. */
function languageFor(tag: Intl.Locale): Language | undefined {
  const { language, script } = tag.maximize();
  return LANGUAGE_TAGS.find((own) => {
    const { also = [] }: LanguageEntry = LANGUAGES[own];
    return [own, ...also].some((name) => name === language || name === `${language}-${script}`);
  });
}

/** What is no language tag gives nothing. */
function parseTag(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.trim().replaceAll("_", "-"))];
  } catch {
    return [];
  }
}
