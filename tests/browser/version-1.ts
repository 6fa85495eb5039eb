// What the first release stored, and what it made of it.
import { readFileSync } from "node:fs";
import { PREFIX } from "./keeping.ts";

export function frozenFile(name: string): string {
  return readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");
}

export const frozen = JSON.parse(frozenFile("expected.json"));

/** The site's storage, by name. */
export const frozenTexts: Record<string, string> = Object.fromEntries(
  Object.entries(JSON.parse(frozenFile("storage.json"))).map(([key, text]) => [
    key.slice(PREFIX.length),
    text,
  ]),
);
