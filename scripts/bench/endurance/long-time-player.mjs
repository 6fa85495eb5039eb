// The export of somebody who has played for years, made by playing all of it in the game's `App`.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mock } from "node:test";
import { App, initSync } from "../../../pkg/game/popstar.js";
import { root } from "../../lib/shell.mjs";

export const PAST = { dailies: 1096, puzzles: 5000, storedGames: 1000 };
const DAY_MS = 86_400_000;
const MOVES_OF_A_STORED_GAME = 10;

/** @typedef {import("../../../pkg/game/popstar.js").Command} Command */

/**
 * Opens a game, and pops its first group so many times or until the board is dead.
 * @param {App} app @param {Command} opening
 */
function play(app, opening, moves = Infinity) {
  let { scene, jobs } = app.send(opening);
  const line = [];
  while (scene?.state.status === "playing" && line.length < moves) {
    const [[cell]] = scene.groups;
    app.send({ type: "tap", cell });
    ({ scene, jobs } = app.send({ type: "tap", cell }));
    line.push(cell);
  }
  // The player's own line stands in for the coach's, since any par takes the same room.
  for (const { id } of jobs) app.send({ type: "answer", job: id, moves: line });
}

function playForYears() {
  mock.timers.enable({ apis: ["Date"], now: Date.now() - PAST.dailies * DAY_MS });
  const app = new App(new Uint8Array(16));
  const played = { puzzles: 0, storedGames: 0 };
  for (let day = 1; day <= PAST.dailies; day++) {
    const share = day / PAST.dailies;
    play(app, { type: "play", options: { mode: "daily" } });
    for (; played.puzzles < share * PAST.puzzles; played.puzzles++) {
      play(app, { type: "play", options: { mode: "puzzle" } });
    }
    for (; played.storedGames < share * PAST.storedGames; played.storedGames++) {
      const options = { seed: `stored ${played.storedGames}` };
      play(app, { type: "open", options }, MOVES_OF_A_STORED_GAME);
    }
    mock.timers.tick(DAY_MS);
  }
  mock.timers.reset();
  app.send({ type: "open", options: { seed: "another" } });
  const stored = app
    .waitingGames(2 * PAST.storedGames)
    .filter(({ state }) => state.mode === "classic");
  const [dailies, puzzles] = [app.daily.results.length, app.puzzles.tried];
  assert.deepEqual({ dailies, puzzles, storedGames: stored.length }, PAST);
  return app.exportData();
}

/** It takes a while to make, so it is kept in the temporary folder until the game or this file changes. */
export function longTimePlayer() {
  const module = readFileSync(join(root, "pkg/game/popstar_bg.wasm"));
  const hash = createHash("sha256")
    .update(module)
    .update(readFileSync(new URL(import.meta.url)));
  const path = join(tmpdir(), `popstar-long-time-player-${hash.digest("hex").slice(0, 16)}.txt`);
  if (!existsSync(path)) {
    initSync({ module });
    writeFileSync(path, playForYears());
  }
  return readFileSync(path, "utf8");
}
