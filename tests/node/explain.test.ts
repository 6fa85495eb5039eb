// The engine's reasons, as a player reads them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, readBoard } from "../../www/engine.ts";
import { explain } from "../../www/i18n/explain.ts";
import { loadStrings } from "../../www/i18n/translator.ts";
import type { Problem } from "../../www/wasm/problem.ts";

await init();

test("a board that cannot be read is explained in the player's language, with its figures", async () => {
  const texts = await Promise.all((["en", "zh-Hant", "zh-Hans"] as const).map(loadStrings));
  for (const [board, ...reasons] of [
    ["123\n12\n123", "row 2 has 2 cells", "第 2 列有 2 格", "第 2 行有 2 格"],
    ["11\n.1", "row 1, column 1", "第 1 列第 1 欄", "第 1 行第 1 列"],
    ["1".repeat(33), "the limit is 32", "上限是 32", "上限是 32"],
    ["5x5c3s2#123456", "copy the game ID", "複製遊戲 ID", "复制游戏 ID"],
  ]) {
    assert.throws(
      () => readBoard(board),
      (problem: Problem) => texts.every((text, at) => explain(text, problem).includes(reasons[at])),
    );
  }
});
