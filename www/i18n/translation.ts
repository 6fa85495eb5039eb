import english, { type Strings } from "./en.ts";

/** A string, a list or a function stays whole. Of a group, any member may be left out. */
type Lacking<T> = T extends string | number | boolean | unknown[] | ((...facts: never[]) => string)
  ? T
  : { [Key in keyof T]?: Lacking<T[Key]> };

/** What a language's file holds. `tests/node/languages.test.ts` lists what each one lacks. */
export type Translation = Lacking<Strings>;

/** Fills in with English whatever the translation lacks. */
export function withEnglish(translation: Translation): Strings {
  return merged(english, translation) as Strings;
}

export function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && !Array.isArray(value);
}

function merged(fallback: unknown, own: unknown): unknown {
  if (!isGroup(fallback) || !isGroup(own)) return own ?? fallback;
  const keys = Object.keys({ ...fallback, ...own });
  return Object.fromEntries(keys.map((key) => [key, merged(fallback[key], own[key])]));
}
