import type { Problem } from "../problem.ts";
import { en, type Strings } from "./en.ts";
import { zhHans } from "./zh-hans.ts";
import { zhHant } from "./zh-hant.ts";

export const STRINGS = { en, "zh-Hant": zhHant, "zh-Hans": zhHans };
export type Language = keyof typeof STRINGS;

/** The language for the first of these tags that we have one for. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const [language, ...subtags] = tag.trim().toLowerCase().split(/[-_]/);
    if (language === "en") return "en";
    if (language !== "zh" && language !== "yue") continue;
    if (subtags.includes("hans")) return "zh-Hans";
    const isTraditional = ["hant", "tw", "hk", "mo"].some((subtag) => subtags.includes(subtag));
    return isTraditional || language === "yue" ? "zh-Hant" : "zh-Hans";
  }
  return "en";
}

/** The cause of a problem, as a clause to go inside a sentence. */
export function explain(text: Strings, { code, facts, message }: Problem): string {
  const translations: Record<string, Strings["problems"]["damaged"] | undefined> = text.problems;
  return translations[code]?.(facts, message) ?? message;
}
