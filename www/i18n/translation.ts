import { english, type Strings, type Words } from "./en.ts";
import { type FormatNumber, formatsFor } from "./format.ts";

/** A string, a list or a function stays whole. Of a group, any member may be left out. */
type Lacking<T> = T extends string | number | boolean | unknown[] | ((...facts: never[]) => string)
  ? T
  : { [Key in keyof T]?: Lacking<T[Key]> };

/** The words of one language. `tests/node/languages.test.ts` lists what each one lacks. */
export type Translation = Lacking<Words>;

/** What a language's file exports. Regions of one language write numbers in different ways. */
export type Translate = (formatNumber: FormatNumber) => Translation;

/** A language's words with a locale's formats. English fills in whatever the language lacks. */
export function localise(translate: Translate, locale: string): Strings {
  const formats = formatsFor(locale);
  return { ...(merged(english(formats.number), translate(formats.number)) as Words), ...formats };
}

export function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && !Array.isArray(value);
}

function merged(fallback: unknown, own: unknown): unknown {
  if (!isGroup(fallback) || !isGroup(own)) return own ?? fallback;
  const keys = Object.keys({ ...fallback, ...own });
  return Object.fromEntries(keys.map((key) => [key, merged(fallback[key], own[key])]));
}
