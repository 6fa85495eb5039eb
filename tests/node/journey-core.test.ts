// The Journey and puzzles in the open game: what is stored where, and what a hint costs.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Coach } from "../../www/coach/coach.ts";
import { answerHere } from "../../www/coach/local.ts";
import type { Question } from "../../www/coach/protocol.ts";
import { Core } from "../../www/game/core.ts";
import { exportStore, importStore } from "../../www/storage/backup.ts";
import { Store } from "../../www/storage/store.ts";
import { type Cell, type GameOptions, init } from "../../www/wasm/index.ts";

await init();

/** A tab. Without a storage key, a store keeps its texts in memory. */
function open(options: GameOptions = {}, store = new Store(null)) {
  const asked: Question["kind"][] = [];
  const ask = (question: Question) => {
    asked.push(question.kind);
    return answerHere(question, 50);
  };
  const core = new Core({ store, coach: { ask } as Pick<Coach, "ask">, onError: assert.ifError });
  core.subscribe(() => {});
  core.send({ type: "arrive", options });
  const pop = (cell: Cell): void => {
    for (const _ of [1, 2]) core.send({ type: "tap", cell });
  };
  const popLargest = (): void => {
    while (core.scene.state.status === "playing") {
      pop(core.scene.groups.toSorted((a, b) => b.length - a.length)[0][0]);
    }
    core.send({ type: "animationEnded" });
  };
  return { core, store, asked, pop, popLargest };
}

test("a passed level waits at its ending, also after a reload, and asks for no par", () => {
  const { core, store, asked, popLargest } = open({ mode: "journey" });
  popLargest();
  assert.deepEqual(
    [core.scene.state.level, core.scene.ending?.title, asked],
    [1, "levelClear", []],
  );
  const again = open({}, store).core;
  again.send({ type: "animationEnded" });
  assert.deepEqual(again.scene.ending?.choices[0], { kind: "nextLevel", level: 2 });
});

test("hints lead to the goal, and leave two stars", async () => {
  const { core, pop } = open({ level: 14 });
  while (core.scene.state.status === "playing") {
    const hint = await core.hint();
    assert.ok(hint?.meetsGoal);
    pop(hint.cells[0]);
  }
  const { stars, score, marks = [0, Infinity] } = core.scene.state;
  assert.deepEqual([stars, score >= marks[1], core.archive.journey.stars], [2, true, 2]);
});

test("a hint is a puzzle's miss, even if the puzzle is then begun again", async () => {
  const { core } = open({ seed: "x", grade: 2 });
  const { board } = core.scene.state;
  await core.hint();
  core.send({ type: "restart" });
  assert.deepEqual(core.scene.state.board, board);
  assert.deepEqual([core.archive.puzzles.tried, core.archive.puzzles.solved], [1, 0]);
});

test("an export carries progress, tries and games to a device that has its own", () => {
  const [here, there] = [open({ level: 1 }), open({ level: 11 })];
  for (const [tab, seed] of [
    [here, "here"],
    [there, "there"],
  ] as const) {
    tab.popLargest();
    tab.core.send({ type: "start", options: { seed, grade: 3 } });
    tab.popLargest();
  }
  there.core.send({ type: "start", options: { level: 38 } });
  there.pop(there.core.scene.groups[0][0]);
  const [file] = exportStore(there.store);
  for (const _ of [1, 2]) importStore(here.store, file);
  const archive = here.core.archive;
  assert.deepEqual([archive.journey.passed, archive.puzzles.tried], [2, 2]);
  assert.deepEqual(archive.fitting({ level: 38 })?.state, there.core.scene.state);
});
