// The coach, through the headless engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init, lessons } from "../../www/engine.ts";

await init();

test("lessons() teaches a finished board, changes nothing, and refuses any other", async () => {
  const game = new Game({ board: "11122111" });
  await assert.rejects(lessons(game), { code: "not-allowed" });
  await assert.rejects(lessons({} as Game), { code: "bad-argument" });
  while (game.state.status === "playing") game.tap(0, 0);
  const save = game.save();
  const found = (await lessons(game)).map(({ at, moves, gain }) => [at, moves.join(" "), gain]);
  assert.deepEqual([found, game.save()], [[[0, "3,0 0,0", 90]], save]);
});
