// Goals, the Journey, puzzles and advice, as a Node program meets them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { advise, assess, Game, init, readBoard, solve } from "popstar/engine";

await init();

function replay(game, moves) {
  for (const cell of moves) {
    assert.deepEqual([game.tap(...cell), game.tap(...cell)], ["selected", "popped"]);
  }
  return game.state;
}

test("a level has a goal, marks and stars, and other games have no such fields", () => {
  const { mode, level, goal, marks, stars, target } = new Game({ mode: "journey", level: 2 }).state;
  assert.deepEqual(
    { mode, level, goal, marks, stars, target },
    {
      mode: "journey",
      level: 2,
      goal: { kind: "score", points: 700, pops: 3, met: false },
      marks: [750, 900],
      stars: 0,
      target: undefined,
    },
  );
  const classic = Object.keys(new Game({ seed: "x" }).state);
  assert.deepEqual(
    ["goal", "marks", "stars", "grade"].filter((name) => classic.includes(name)),
    [],
  );
});

test("advice leaves the game alone, and its line earns three stars among pieces", async () => {
  const game = new Game({ mode: "journey", level: 113 });
  const before = game.save();
  const { moves, score, meetsGoal } = await advise(game);
  assert.equal(game.save(), before);
  assert.match(game.state.board.join(""), /(?=.*#)(?=.*\*)(?=.*@)/);
  const end = replay(game, moves);
  assert.deepEqual([end.status, end.stars, end.score, meetsGoal], ["level-passed", 3, score, true]);
  assert.deepEqual((await advise(game)).moves, []);
  game.nextLevel();
  assert.deepEqual([game.state.level, game.state.score], [114, 0]);
});

test("one who asks before every move ends no worse than was first advised", async () => {
  const game = new Game({ mode: "journey", level: 17 });
  const first = await advise(game);
  while (game.state.status === "playing") replay(game, (await advise(game)).moves.slice(0, 1));
  assert.ok(game.state.goal.met && game.state.score >= first.score);
});

test("advice plays a board without a goal to its end, and takes only a game", async () => {
  const game = new Game({ board: "1221" });
  assert.deepEqual(await advise(game), {
    moves: [
      [1, 0],
      [0, 0],
    ],
    score: 2040,
  });
  await assert.rejects(advise({}), { code: "bad-argument" });
});

test("a given board may be rows, and may have a goal, which ends in over", async () => {
  const board = ["112", "122"];
  assert.deepEqual(readBoard(board).board, board);
  assert.equal((await solve({ board, work: 100 })).score, 2090);
  for (const [goal, expected] of [
    ["clear", { kind: "clear", met: true }],
    [2091, { kind: "score", points: 2091, met: false }],
  ]) {
    const game = new Game({ board, goal });
    const state = replay(game, [
      [0, 0],
      [0, 0],
    ]);
    assert.deepEqual([state.status, state.goal, state.stars], ["over", expected, undefined]);
    assert.deepEqual(new Game(game.options).options, { ...game.options, goal });
    assert.deepEqual(new Game({ link: game.link() }).state.goal, { ...expected, met: false });
  }
});

test("WebAssembly deals the frozen puzzles, and advice clears them", async () => {
  const lines = readFileSync("tests/fixtures/puzzles.txt", "utf8").trim().split("\n");
  for (const [grade, seed, rows] of lines.map((line) => line.split(" "))) {
    const game = new Game({ mode: "puzzle", seed, grade: Number(grade) });
    assert.equal(game.state.board.join("/"), rows);
    if (seed !== "x") continue;
    const { status, goal } = replay(game, (await advise(game)).moves);
    assert.deepEqual([status, goal], ["over", { kind: "clear", met: true }]);
  }
});

test("WebAssembly gives the pass rates that the native tests do", async () => {
  for (const [level, passRate] of [
    [45, 0.33],
    [119, 0.145],
  ]) {
    const game = new Game({ mode: "journey", level });
    const verdict = await assess(game);
    assert.deepEqual([verdict.winnable, verdict.passRate], [true, passRate]);
    assert.equal(replay(game, verdict.moves).status, "level-passed");
  }
});

test("bad options name their cause", () => {
  for (const [options, message] of [
    [{ mode: "journey", level: 181 }, /level must be a whole number from 1 to 180/],
    [{ mode: "journey", level: 1.5 }, /level must be/],
    [{ mode: "puzzle", grade: 0 }, /grade must be a whole number from 1 to 10/],
    [{ board: "11", goal: "stones" }, /goal must be "clear" or a whole number/],
    [{ goal: "clear" }, /board must be given/],
    [{ board: ["11", 22] }, /board must be a string, or an array of strings/],
    [{ mode: "daily", level: 3 }, /mode must be "journey"/],
  ]) {
    assert.throws(() => new Game(options), { code: "bad-argument", message });
  }
});
