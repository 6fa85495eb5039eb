import type { Problem } from "../wasm/problem.ts";
import type { Explain, Strings } from "./en.ts";

/** The cause of a problem, as a clause to go inside a sentence. */
export function explain(text: Strings, { code, facts, message }: Problem): string {
  const translations: Record<string, Explain | undefined> = text.problems;
  return translations[code]?.(facts, message) ?? message;
}
