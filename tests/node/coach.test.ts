// Hints, lessons and See ahead in the open game, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Coach } from "../../www/coach/coach.ts";
import { answerHere } from "../../www/coach/local.ts";
import type { Question } from "../../www/coach/protocol.ts";
import { Game, init, lessons } from "../../www/engine.ts";
import { Core } from "../../www/game/core.ts";
import { changeSettings } from "../../www/storage/settings.ts";
import { Store } from "../../www/storage/store.ts";
import type { Cell, GameOptions } from "../../www/wasm/index.ts";

await init();

/** A tab whose solver gets so much work for each line. */
function open(options: GameOptions, work: number, store = new Store(null)) {
  const ask = (question: Question) =>
    answerHere(question.kind === "line" ? { ...question, budget: { work } } : question, 50);
  const core = new Core({ store, coach: { ask } as Pick<Coach, "ask">, onError: assert.ifError });
  let onHint = (): void => {};
  core.subscribe(({ type }) => type === "hint" && onHint());
  core.send({ type: "arrive", options });
  const pressHint = () =>
    new Promise<void>((resolve) => {
      onHint = resolve;
      core.send({ type: "askForHint" });
    });
  const pop = (cell: Cell | undefined): void => {
    assert.ok(cell);
    for (const _ of [1, 2]) core.send({ type: "tap", cell });
  };
  return { core, store, pressHint, pop };
}

test("the first press gives the idea, the next the move, and a program gets the move at once", async () => {
  const { core, pressHint, pop } = open({ seed: "night" }, 5000);
  await pressHint();
  const { advice, hint } = core.scene.hand;
  assert.deepEqual(
    [advice?.reason?.idea.kind, hint, core.scene.state.assisted],
    ["save", undefined, true],
  );
  await pressHint();
  assert.equal(core.scene.hand.hint, advice?.hint);

  pop(advice?.hint.cells[0]);
  const asked = await core.hint();
  assert.deepEqual(Object.keys(asked ?? {}), ["cells", "remaining", "total"]);
  assert.equal(core.scene.hand.hint, asked);
});

test("on a board with a goal, the first press gives the move", async () => {
  const { core, pressHint } = open({ level: 1 }, 1);
  await pressHint();
  const { advice, hint } = core.scene.hand;
  assert.deepEqual([advice?.reason, hint?.meetsGoal], [undefined, true]);
});

test("a promise outlasts reloads after which the solver has no time at all", async () => {
  const first = open({ seed: "night" }, 20_000);
  const promise = await first.core.hint();
  const unaided = await open({ seed: "night" }, 1).core.hint();
  assert.ok(promise && unaided && unaided.total < promise.total);

  open({ seed: "night" }, 1, first.store).pop(promise.cells[0]);
  const { core } = open({ seed: "night" }, 1, first.store);
  assert.deepEqual([core.scene.state.moves, (await core.hint())?.total], [1, promise.total]);
  core.send({ type: "undo" });
  assert.equal((await core.hint())?.total, promise.total);
});

test("a stored line that is damaged promises nothing", async () => {
  const { core, store } = open({ seed: "night" }, 1);
  const honest = await core.hint();
  const [position] = store.storage.get("hint-lines")?.split(" ") ?? [];
  store.storage.set("hint-lines", `\n${position} 99999 - 40,x -1 7,7,7`);
  assert.deepEqual(await open({ seed: "night" }, 1, store).core.hint(), honest);
});

test("after a reload, the review still knows which moves were hinted", async () => {
  const options = { board: "12213/13323/21123/23311" };
  const { core, store, pop } = open(options, 1);
  pop((await core.hint())?.cells[0]);
  const ignored = await core.hint();
  pop(core.scene.groups.find(([first]) => `${first}` !== `${ignored?.cells[0]}`)?.[0]);
  while (core.scene.state.status === "playing") pop(core.scene.groups[0][0]);
  const report = await open(options, 1, store).core.archive.review(core.archive.save, {});
  const hinted = report?.turns.flatMap(({ isHinted }, turn) => (isHinted ? [turn] : []));
  assert.deepEqual(hinted, [0]);
});

test("seeing ahead is not help, and is in the settings only while it is on", async () => {
  const { core, store } = open({ board: "11122111" }, 1);
  const { joins } = (await core.archive.foresee([3, 0], {})) ?? {};
  assert.deepEqual([joins?.[0].cells.length, core.scene.state.assisted], [6, false]);
  for (const seeAhead of ["on", "off"] as const) {
    changeSettings(store, { seeAhead });
    assert.equal(store.storage.get("settings2") !== undefined, seeAhead === "on");
  }
});

test("lessons() teaches a finished board, changes nothing, and refuses any other", async () => {
  const game = new Game({ board: "11122111" });
  await assert.rejects(lessons(game), { code: "not-allowed" });
  await assert.rejects(lessons({} as Game), { code: "bad-argument" });
  while (game.state.status === "playing") game.tap(0, 0);
  const save = game.save();
  const found = (await lessons(game)).map(({ at, moves, gain }) => [at, moves.join(" "), gain]);
  assert.deepEqual([found, game.save()], [[[0, "3,0 0,0", 90]], save]);
});
