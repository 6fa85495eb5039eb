// The message that shares a day's result.
import assert from "node:assert/strict";
import { test } from "node:test";
import english from "../../www/i18n/en.ts";
import { dayStrip, type SharedDay } from "../../www/menus/modes/daily-strip.ts";

const DAY: SharedDay = {
  date: "2026-02-01",
  score: 2150,
  stars: 2,
  marks: [2100, 3000],
  streak: 5,
};
const strip = (changes: Partial<SharedDay>) => dayStrip({ ...DAY, ...changes }, english);

test("it has the day's number, the stars, the streak, and the way to the third star", () => {
  assert.deepEqual(strip({}), ["PopStar Daily #32", "⭐⭐ 2,150 🔥5", "🟥🟥🟧🟧🟨🟨🟩⬜⬜⬜"]);
});

test("only three stars fill the strip", () => {
  assert.ok(strip({ score: 2999 })[2].endsWith("🟦⬜"));
  assert.equal(strip({ score: 9000, stars: 3 })[2], "🟥🟥🟧🟧🟨🟨🟩🟩🟦🟪");
});

test("what is unknown or no news is left out, and a day before the first goes by its date", () => {
  assert.deepEqual(strip({ date: "2025-12-31", stars: 1, marks: undefined, streak: 1 }), [
    "PopStar · Daily 2025-12-31",
    "⭐ 2,150",
  ]);
});
