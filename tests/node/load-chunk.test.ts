import assert from "node:assert/strict";
import { test } from "node:test";
import { loadChunk } from "../../www/util/load-chunk.ts";

test("a chunk that the bundler inlined is simply tried again", async () => {
  let tries = 0;
  const load = async () => {
    if (++tries === 1) throw new Error("offline");
    return "chunk";
  };
  await assert.rejects(loadChunk(load), /offline/);
  assert.equal(await loadChunk(load), "chunk");
});
