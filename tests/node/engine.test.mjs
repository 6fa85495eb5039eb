// The headless engine, as a Node program imports it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, init, Records, readBoard, solve, verify } from "popstar/engine";

await init();

function pop(game, [column, row]) {
  if (game.tap(column, row) === "selected") return game.tap(column, row);
  assert.fail(`there is no group at ${column}, ${row}`);
}

function replay(game, moves) {
  for (const cell of moves) pop(game, cell);
  return game.state;
}

test("the first tap selects and the second pops", () => {
  const game = new Game({ board: "112\n122", rules: "popstar" });
  assert.equal(game.tap(0, 0), "selected");
  assert.deepEqual(game.state.selection.map(String).sort(), ["0,0", "0,1", "1,1"]);
  assert.equal(game.state.score, 0);
  assert.equal(game.tap(1, 1), "popped");
  const { mode, board, selection, score, status } = game.state;
  assert.deepEqual(
    { mode, board, selection, score, status },
    { mode: "free", board: [".2.", "22."], selection: [], score: 45, status: "playing" },
  );
});

for (const [rules, board, score, left] of [
  ["popstar", "111/222", 45 + 45 + 2000, ["...", "..."]],
  ["popstar", "1112", 45 + 1980, ["2..."]],
  ["samegame", "1111/2222", 4 + 4 + 1000, ["....", "...."]],
  ["samegame", "11112", 4, ["2...."]],
]) {
  test(`${board} scores ${score} under ${rules}, bonus included`, () => {
    const game = new Game({ board, rules });
    while (game.state.status === "playing") pop(game, [0, 0]);
    assert.deepEqual(
      [game.state.score, game.state.board, game.state.status],
      [score, left, "over"],
    );
  });
}

test("a seed gives the same run, and no seed a new one", () => {
  const boardOf = (options) => new Game(options).state.board;
  const { board, level, target } = new Game({ mode: "classic", seed: "any text" }).state;
  assert.match(board.join("/"), /^([1-5]{10}\/){9}[1-5]{10}$/);
  assert.deepEqual([level, target], [1, 1000]);
  assert.deepEqual(boardOf({ seed: "any text" }), board);
  assert.notDeepEqual(boardOf({ seed: "other text" }), board);
  assert.notDeepEqual(boardOf(), boardOf());
});

test("tick animates and never changes the state", () => {
  const game = new Game({ board: "2233/1123" });
  pop(game, [0, 0]);
  const state = game.state;
  const first = game.tick(16.7);
  assert.ok(first.busy && first.sprites instanceof Float32Array);
  const last = game.tick(60_000);
  assert.equal(last.sprites.length, 8 * state.starsLeft);
  assert.deepEqual([last.busy, last.score], [false, state.score]);
  assert.deepEqual(game.state, state);
});

test("undo and redo walk the moves, and a save keeps the place", () => {
  const game = new Game({ seed: "walk" });
  const boards = [game.state.board];
  for (let move = 0; move < 2; move++) boards.push(replay(game, [game.groups()[0][0]]).board);
  assert.equal(game.redo(), false);
  assert.equal(game.undo(), true);

  const copy = Game.restore(game.save());
  assert.deepEqual(copy.state, game.state);
  assert.deepEqual([copy.state.board, copy.state.assisted], [boards[1], true]);
  assert.deepEqual([copy.redo(), copy.state.board], [true, boards[2]]);
  assert.deepEqual([game.undo(), game.undo(), game.state.board], [true, false, boards[0]]);
});

test("a passed level leads to the next, with the score carried over", async () => {
  const run = new Game({ mode: "classic", seed: "levels" });
  assert.throws(() => run.nextLevel(), { code: "not-allowed" });
  const line = await solve({ board: run.state.board.join("\n"), work: 50_000 });
  assert.equal(replay(run, line.moves).status, "level-passed");
  run.nextLevel();
  const { level, target, score, status, starsLeft } = run.state;
  assert.deepEqual(
    [level, target, score, status, starsLeft],
    [2, 2500, line.score, "playing", 100],
  );
});

test("a link gives a friend the board and the score to beat", () => {
  const game = new Game({ seed: "link" });
  const { board } = game.state;
  pop(game, game.groups()[0][0]);
  const { state } = new Game({ link: `https://example.com/#${game.link()}` });
  assert.deepEqual(
    [state.mode, state.board, state.rivalScore],
    ["challenge", board, game.state.score],
  );
});

test("readBoard reads text without starting a game", () => {
  assert.deepEqual(readBoard("1,1,2\r\n1,2,2").board, ["112", "122"]);
});

test("a bad cell is named, and changes nothing", () => {
  const game = new Game({ board: "112\n122" });
  game.tap(0, 0);
  const before = [game.state, game.save()];
  for (const bad of [-1, 3, 256, 2 ** 32, 0.5, NaN, Infinity, undefined, null, "0", [], {}]) {
    assert.throws(() => game.tap(bad, 0), { code: "bad-argument", message: /column/ });
    assert.throws(() => game.tap(0, bad), { code: "bad-argument", message: /row/ });
  }
  for (const bad of [-1, NaN, undefined, "16"]) assert.throws(() => game.tick(bad), /ms/);
  assert.deepEqual([game.state, game.save()], before);
});

test("a bad option or save is named", () => {
  for (const [options, cause] of [
    [{ rules: "chess" }, /rules.*chess/],
    [{ mode: "arcade" }, /mode.*arcade/],
    [{ mode: "classic", board: "11" }, /mode/],
    [{ date: "2027-01-01", board: "11" }, /mode must be "free".*not "daily"/],
    [{ seed: 7 }, /seed/],
    [{ width: 33 }, /width.*32/],
    [{ date: "2026-02-30" }, /date/],
    [{ board: "112\n12" }, /row 2/],
    [{ board: "1".repeat(33) }, /32/],
    ["classic", /options/],
  ]) {
    assert.throws(() => new Game(options), cause);
  }
  assert.throws(() => Game.restore(), /save/);
  assert.throws(() => Game.restore(new Game().save().slice(0, -5)), { code: "damaged" });
});

test("an unknown option is refused by name, unless its value is undefined", async () => {
  const game = new Game({ board: "11", pops: undefined });
  for (const call of [
    (extra) => new Game(extra),
    (extra) => init(extra),
    (extra) => solve(game, extra),
    (extra) => solve({ board: "11", ...extra }),
    (extra) => verify([new Game({ seed: "s" }).save()], { seed: "s", ...extra }),
  ]) {
    const refusal = { code: "bad-argument", message: /^"pops" is not/, facts: ["pops", "3"] };
    await assert.rejects(async () => call({ pops: 3 }), refusal);
    await call({ pops: undefined });
  }
  await assert.rejects(solve(game, { rules: "samegame" }), /"rules" is not an option/);
  await assert.rejects(solve({ board: "11" }, { timeMs: 1 }), /game must be a Game/);
  await assert.rejects(init(new URL("file:///popstar_bg.wasm")), /must be { wasm, coach }/);
  assert.throws(() => new Game(["11"]), /options must be an object/);
});

test("the options of every kind of game are known", () => {
  for (const options of [
    { mode: "daily" },
    { width: 4, clearable: true, rules: "samegame" },
    { board: "11", goal: 20 },
    { level: 2 },
    { grade: 2 },
    { link: new Game().link() },
  ]) {
    const game = new Game(options);
    assert.deepEqual(new Game(game.options).options, game.options);
  }
});

test("an array is refused by its length, or by the size of its texts", async () => {
  const endless = Array(2 ** 32 - 1);
  const heavy = Array(100_000).fill("1".repeat(2 ** 20));
  for (const call of [
    (array) => verify(array, { seed: "s" }),
    (array) => readBoard(array),
    (array) => new Game({ board: array }),
    (array) => solve({ board: array }),
  ]) {
    const tooMany = { code: "too-long", message: /4294967295 items, and the limit is 100000/ };
    await assert.rejects(async () => call(endless), tooMany);
    await assert.rejects(async () => call(heavy), { code: "too-long", message: /MiB/ });
    await assert.rejects(async () => call([endless]), /not an array of length 4294967295/);
  }
});

for (const rules of ["popstar", "samegame"]) {
  test(`solve takes the board and the ${rules} rules from a game, and leaves it alone`, async () => {
    const game = new Game({ seed: "from a game", rules, width: 8, height: 8 });
    game.pop(...game.moves()[0]);
    const before = game.state;
    const line = await solve(game, { work: 20_000 });
    assert.deepEqual([line.rules, game.state], [rules, before]);
    assert.deepEqual(await solve({ board: before.board, rules, work: 20_000 }), line);
    const { score, status } = replay(game, line.moves);
    assert.deepEqual([score, status], [before.score + line.score, "over"]);
    assert.deepEqual(await solve(game), { score: 0, moves: [], proven: true, rules });
  });

  test(`a solved line replays to its score under ${rules}`, async () => {
    for (const [width, height, colours, budget] of [
      [10, 10, 5, { timeMs: 30 }],
      [10, 10, 5, { timeMs: 0 }],
      [15, 15, 5, { work: 20_000 }],
      [32, 32, 7, { timeMs: 30 }],
      [1, 9, 2, { work: 0 }],
    ]) {
      const game = new Game({ seed: "solve", rules, width, height, colours });
      const line = await solve({ board: game.state.board.join("\n"), rules, ...budget });
      const { score, status } = replay(game, line.moves);
      assert.deepEqual({ score, status }, { score: line.score, status: "over" });
    }
  });
}

test("solve names the rules that board text implies", async () => {
  assert.equal((await solve({ board: "2x1c3s2:1,1", work: 100 })).rules, "samegame");
});

test("solve gives a true score on a board with a goal, or points to advise", async () => {
  const outcomes = new Set();
  for (let level = 1; level <= 180; level++) {
    const game = new Game({ level });
    const line = await solve(game, { work: 0 }).catch((error) => {
      assert.equal(error.code, "not-allowed");
      assert.match(error.message, /advise/);
    });
    outcomes.add(line ? "solved" : "refused");
    if (line) assert.equal(replay(game, line.moves).score, line.score, `level ${level}`);
  }
  assert.equal(outcomes.size, 2);
});

test("solve finds the best order, and pays the bonus of a dead board", async () => {
  assert.equal((await solve({ board: "112211", work: 10_000 })).score, 20 + 80 + 2000);
  const dead = await solve({ board: "12", timeMs: 10 });
  assert.deepEqual(dead, { score: 1920, moves: [], proven: true, rules: "popstar" });
});

test("the same work gives the same line, even side by side", async () => {
  const options = { board: new Game({ seed: "twice" }).state.board.join("\n"), work: 60_000 };
  const [first, second] = await Promise.all([solve(options), solve(options)]);
  assert.deepEqual(first, second);
});

test("a given amount of work gives the line that it gives natively", async () => {
  const cases = JSON.parse(readFileSync(new URL("../fixtures/solver-lines.json", import.meta.url)));
  assert.equal(cases.length, 2);
  for (const { board, rules, work, line } of cases) {
    const { score, moves } = await solve({ board, rules, work });
    assert.equal(`${score}: ${moves.join(" ")}`, line);
  }
});

test("solve names a bad argument", async () => {
  for (const [options, cause] of [
    [undefined, /board/],
    [{ board: [11] }, /board/],
    [{ board: "112\n12" }, /row 2/],
    [{ board: "11", rules: "chess" }, /rules/],
    [{ board: "11", timeMs: NaN }, /timeMs/],
    [{ board: "11", timeMs: -1 }, /timeMs/],
    [{ board: "11", timeMs: Infinity }, /timeMs/],
    [{ board: "11", work: "5" }, /work/],
    [{ board: "11", threads: 0 }, /threads/],
    [{ board: "11", threads: 1.5 }, /threads/],
    [{ board: "11", signal: "stop" }, /signal/],
    [{ board: "11", timeMs: 1, work: 1 }, /work/],
  ]) {
    await assert.rejects(solve(options), cause);
  }
});

test("a fraction of a unit of work is no reason to search for ever", async () => {
  const board = new Game({ seed: "third" }).state.board.join("\n");
  assert.deepEqual(await solve({ board, work: 10_000 / 3 }), await solve({ board, work: 3333 }));
});

test("every use of a freed object is a coded error, and harms no other", () => {
  const [freed, game, records] = [new Game(), new Game({ board: "11" }), new Records()];
  for (const _ of [1, 2]) freed.free();
  for (const use of [() => freed.tap(0, 0), () => freed.state, () => records.best(freed)]) {
    for (let count = 0; count < 20_000; count++) assert.throws(use, { code: "freed" });
  }
  assert.equal(replay(game, [[0, 0]]).score, 2020);
});
