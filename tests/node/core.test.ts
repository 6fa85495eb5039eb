// The open game, with no browser: commands go in, and events come out.
import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { crc32 } from "node:zlib";
import type { Coach } from "../../www/coach/coach.ts";
import { answerHere } from "../../www/coach/local.ts";
import type { Question } from "../../www/coach/protocol.ts";
import { Core } from "../../www/game/core.ts";
import type { GameEvent } from "../../www/game/messages.ts";
import { exportStore, importStore } from "../../www/storage/backup.ts";
import { Saves } from "../../www/storage/saves.ts";
import { Store } from "../../www/storage/store.ts";
import { Game, type GameOptions, init } from "../../www/wasm/index.ts";

await init();

function setDay(day: number): void {
  mock.timers.reset();
  mock.timers.enable({ apis: ["Date"], now: new Date(2031, 4, day, 12) });
}

beforeEach(() => setDay(10));

/** A tab. Without a storage key, a store keeps its texts in memory. */
function open(options: GameOptions = {}, store = new Store(null)) {
  const asked: Question[] = [];
  const events: GameEvent["type"][] = [];
  const ask = (question: Question) => {
    asked.push(question);
    return answerHere(
      question.kind === "line" ? { ...question, budget: { work: 500 } } : question,
      50,
    );
  };
  const core = new Core({ store, coach: { ask } as Pick<Coach, "ask">, onError: assert.ifError });
  core.subscribe(({ type }) => events.push(type));
  core.send({ type: "arrive", options });
  /** Pops the first group so many times, or until the board is dead. */
  const play = (moves = Infinity): void => {
    for (let made = 0; made < moves && core.scene.state.status === "playing"; made++) {
      for (const _ of [1, 2]) core.send({ type: "tap", cell: core.scene.groups[0][0] });
    }
  };
  const runs = () => core.archive.records.entries.filter(({ list }) => list === "run");
  const receive = (file: string) => core.send({ type: "imported", ids: importStore(store, file) });
  return { core, store, events, asked, play, runs, receive };
}

test("a level is followed by the next, and a game by its ending, only once the animation has ended", () => {
  const { core, events, play } = open({ seed: "records" });
  play();
  assert.equal(core.scene.state.status, "level-passed");
  core.send({ type: "animationEnded" });
  assert.deepEqual([events.at(-1), core.scene.state.level], ["level", 2]);

  core.send({ type: "start", options: { board: "11" } });
  events.length = 0;
  play();
  for (const _ of [1, 2]) core.send({ type: "animationEnded" });
  assert.deepEqual(events, ["selection", "move", "ending"]);
  assert.equal(core.scene.ending?.title, "finished");
});

test("a player cannot undo a dead board, and a program can", () => {
  const { core, play } = open({ board: "1122" });
  play();
  assert.deepEqual([core.send({ type: "stepBack" }), core.send({ type: "undo" })], [false, true]);
});

for (const help of ["undo", "hint"]) {
  test(`the best that was reached unaided outlasts the first ${help}, whose cost is told once`, async () => {
    const { core, play, runs } = open({ seed: "best" });
    const getHelp = () => (help === "undo" ? core.send({ type: "stepBack" }) : core.hint());
    play(5);
    const { score } = core.scene.state;
    await getHelp();
    assert.deepEqual(
      runs().map((run) => [run.score, run.assisted]),
      [[score, false]],
    );
    assert.equal(core.scene.hand.tip, "helpCost");

    core.send({ type: "restart" });
    assert.equal(core.scene.best, score);
    play(1);
    await getHelp();
    assert.deepEqual([core.scene.state.assisted, core.scene.hand.tip], [true, undefined]);
  });
}

test("a run that is ended at the start of a level is listed with that level", () => {
  const { core, play, runs } = open({ seed: "records" });
  play();
  core.send({ type: "animationEnded" });
  core.send({ type: "restart" });
  assert.deepEqual(
    runs().map(({ level }) => level),
    [2],
  );
});

/** Plays a run, with these seeds in turn, until a level is lost with a hammer in hand. */
function loseWithHammer() {
  for (let seed = 0; ; seed++) {
    const tab = open({ seed: `chance ${seed}` });
    while (!tab.core.scene.ending) {
      tab.play();
      tab.core.send({ type: "animationEnded" });
    }
    if (tab.core.scene.view.offers.rescue === "hammer") return tab;
  }
}

test("a last chance outlasts a reload, counts once, and is kept from the first release", () => {
  const { core, store, runs } = loseWithHammer();
  const { boardsPlayed } = core.archive.records;
  const [id] = new Saves(store).ids();
  core.send({ type: "takeLastChance" });
  const { state, hand, ending } = core.scene;
  assert.deepEqual([state.status, hand.armed, ending], ["playing", "hammer", undefined]);

  const again = open({}, store);
  assert.deepEqual(again.core.scene.state, state);
  again.core.send({ type: "hammer", cell: [0, 0] });
  again.play();
  const { score, assisted } = again.core.scene.state;
  assert.deepEqual([assisted, runs().map((run) => run.score)], [false, [score]]);
  assert.equal(again.core.archive.records.boardsPlayed, boardsPlayed);
  assert.deepEqual(new Saves(store).ids(), [id]);
  assert.equal(again.core.archive.boardToReview, again.core.archive.save);

  again.core.send({ type: "restart" });
  assert.equal(new Saves(store).ids().includes(id), false);
});

test("a run's best board and biggest pop outlast a reload, and are not made up for an import", () => {
  const { core, store, play } = open({ seed: "records" });
  const [boards, pops] = [[0], [0]];
  core.subscribe(({ scene }) => {
    boards.push(scene.state.boardScore);
    pops.push(scene.lastMove?.cells.length ?? 0);
  });
  while (!core.scene.ending) {
    play();
    core.send({ type: "animationEnded" });
  }
  const figures = ({ archive, scene }: Core) => archive.highlights.of(scene);
  assert.ok(core.scene.state.boardScore < Math.max(...boards));
  assert.deepEqual(figures(open({}, store).core), {
    bestBoard: Math.max(...boards),
    biggestPop: Math.max(...pops),
  });
  const elsewhere = open();
  elsewhere.receive(exportStore(store)[0]);
  assert.deepEqual(
    [elsewhere.core.scene.state, figures(elsewhere.core)],
    [core.scene.state, undefined],
  );
});

test("an item is explained the first time, and a full slot and an empty one say so", () => {
  const { core, play } = open({ seed: "notes" });
  const notes: string[] = [];
  core.subscribe(({ type, scene: { hand } }) => {
    if (type !== "level" && hand.itemNote)
      notes.push(`${hand.itemNote.kind} ${hand.itemNote.item}`);
  });
  core.send({ type: "takeItem", item: "hammer" });
  for (let seed = 0; !notes.includes("full hammer"); seed++) {
    core.send({ type: "start", options: { seed: `notes ${seed}` } });
    while (!core.scene.ending) {
      play();
      core.send({ type: "animationEnded" });
    }
  }
  assert.deepEqual(
    [...new Set(notes.filter((note) => note.endsWith("hammer")))],
    ["empty hammer", "first hammer", "full hammer"],
  );
  assert.equal(notes.filter((note) => note === "first hammer").length, 1);
});

test("a day's marks are found once, kept, and are the least scores that earn its stars", async () => {
  const { core, store } = open({ mode: "daily" });
  const date = "2031-05-10";
  assert.equal(core.archive.marksOn(date), undefined);
  await core.archive.awardStars({ date });

  const again = open({ mode: "daily" }, store);
  const marks = again.core.archive.marksOn(date);
  again.play();
  const [{ par = 0 }] = again.core.archive.daily.results;
  assert.deepEqual([again.asked, marks], [[], [Math.ceil((par * 35) / 100), Math.ceil(par / 2)]]);
});

test("another tab follows a run into its last chance", () => {
  const { core, store } = loseWithHammer();
  const other = open({}, store).core;
  core.send({ type: "rescue" });
  other.send({ type: "externalWrite", name: `game:${new Saves(store).ids()[0]}` });
  assert.deepEqual([other.scene.state, new Saves(store).ids().length], [core.scene.state, 1]);
});

test("help on a counting daily waits for the player's agreement", () => {
  const { core, events, asked, play } = open({ mode: "daily" });
  play(1);
  for (const type of ["stepBack", "askForHint"] as const) core.send({ type });
  assert.deepEqual(
    [events.slice(-2), asked, core.scene.state.assisted],
    [["question", "question"], [], false],
  );
  core.send({ type: "stepBack", isAgreed: true });
  assert.deepEqual([core.scene.state.moves, core.scene.state.assisted], [0, true]);
});

test("a day that was only opened, and is played on the next, mends no streak", () => {
  const store = new Store(null);
  for (const day of [1, 2, 3, 4]) {
    setDay(day);
    open({ mode: "daily" }, store).play(day < 4 ? Infinity : 0);
  }
  setDay(5);
  const { core, play } = open({ date: "2031-05-04" }, store);
  play();
  assert.deepEqual([core.archive.daily.results.length, core.archive.daily.streak], [4, 0]);
});

test("a finished daily is not searched for its par again", async () => {
  const { core, store, play } = open({ mode: "daily" });
  play();
  await core.archive.awardStars({ mode: "daily" });
  const again = open({ mode: "daily" }, store);
  assert.deepEqual(
    [again.asked, again.core.scene.lastBoard?.par],
    [[], core.archive.daily.results[0].par],
  );
});

test("an older export leaves the run as it is, in the storage and in the records", () => {
  const { core, store, play, runs, receive } = open({ seed: "records" });
  play(3);
  const [file] = exportStore(store);
  play();
  core.send({ type: "animationEnded" });
  const { state } = core.scene;
  receive(file);
  assert.deepEqual([core.scene.state, new Saves(store).ids().length], [state, 1]);

  core.send({ type: "restart" });
  receive(file);
  assert.deepEqual([core.scene.state.score, runs().length], [0, 1]);
});

test("a newer export brings the open run forward", () => {
  const [first, second] = [open({ seed: "both" }), open()];
  for (const moves of [2, 3]) {
    first.play(moves);
    second.receive(exportStore(first.store)[0]);
    assert.deepEqual(second.core.scene.state, first.core.scene.state);
  }
});

test("an export with an id that has no real date is refused whole", () => {
  const { store, play } = open({ seed: "id" });
  play(1);
  const words = exportStore(store)[0]
    .replace("2031-05-10-", "2026-02-30-")
    .split(/\s+/)
    .slice(0, -1)
    .join(" ");
  const other = new Store(null);
  const refusal = { code: "damaged", message: /"2026-02-30-\w+" is not a game id/ };
  assert.throws(() => importStore(other, `${words} check=${crc32(words)}`), refusal);
  assert.deepEqual(other.storage.names(), []);
});

test("games that are too many for one file are exported in parts, and all arrive", () => {
  const [store, other] = [new Store(null), new Store(null)];
  for (let number = 0; number < 30; number++) {
    const game = new Game({ seed: String(number).padEnd(50_000, "x") });
    store.storage.set(`game:2031-05-10-${number}`, game.save());
    game.free();
  }
  const parts = exportStore(store);
  for (const part of parts) importStore(other, part);
  assert.deepEqual([parts.length, new Saves(other).ids()], [3, new Saves(store).ids()]);
});

test("a discarded run stays in the records, and the open game cannot be discarded", () => {
  const { core, store, play, runs } = open({ seed: "first" });
  play(2);
  const { score } = core.scene.state;
  core.send({ type: "open", options: { seed: "second" } });
  core.send({ type: "discard", ids: new Saves(store).ids() });
  assert.deepEqual([new Saves(store).ids().length, runs().map((run) => run.score)], [1, [score]]);
});
