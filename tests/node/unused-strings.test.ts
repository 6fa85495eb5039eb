// knip finds unused files and exports, but not the unused keys of an object.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/shell.mjs";
import { loadStrings } from "../../www/i18n/translator.ts";

function keysOf(group: unknown): string[] {
  if (typeof group !== "object" || group === null || Array.isArray(group)) return [];
  return Object.entries(group).flatMap(([key, value]) => [key, ...keysOf(value)]);
}

test("every string is named by the code, or by a type that Rust exports", async () => {
  const code = ["www", "scripts/vite", "pkg/game", "pkg/coach"]
    .flatMap((folder) => filesIn(folder).map((path) => `${folder}/${path}`))
    .filter((path) => /\.(ts|mjs)$/.test(path) && !/i18n\/\w\w(-\w+)?\.ts/.test(path))
    .map((path) => readFileSync(path, "utf8"));
  const words = new Set(code.join().match(/[\w-]+/g));
  const unused = keysOf(await loadStrings("en")).filter((key) => !words.has(key));
  assert.deepEqual(unused, []);
});
