// What bots and servers use: moves, pop, clone, the solver's signal and proof, and verify.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Game, init, solve, verify } from "popstar/engine";
import { randomNumbers } from "../../scripts/bench/solver/plain.mjs";

await init();

function finish(game) {
  while (game.state.status === "playing") game.pop(...game.moves()[0]);
  return game;
}

function bestScore(game, known = new Map()) {
  const key = game.state.board.join();
  if (!known.has(key)) {
    const scores = game.moves().map((move) => {
      const next = game.clone();
      const score = next.pop(...move) + bestScore(next, known);
      next.free();
      return score;
    });
    known.set(key, Math.max(0, ...scores));
  }
  return known.get(key);
}

test("a pop is two taps, and is shown at rest", () => {
  const [popped, tapped] = [new Game({ seed: "pop" }), new Game({ seed: "pop" })];
  let sum = 0;
  for (let moves = popped.moves(); moves.length > 0; moves = popped.moves()) {
    sum += popped.pop(...moves.at(-1));
    for (const _ of [1, 2]) tapped.tap(...moves.at(-1));
    assert.deepEqual([popped.state, popped.lastMove], [tapped.state, tapped.lastMove]);
    if (popped.state.status !== "playing") break;
    const { busy, sprites, score } = popped.tick(0);
    assert.deepEqual([busy, sprites.length / 8, score], [false, popped.state.starsLeft, sum]);
  }
  assert.deepEqual([sum, popped.save()], [tapped.state.score, tapped.save()]);
});

test("taps, undo and redo go on from a pop", () => {
  const game = new Game({ board: "1122334" });
  const drawn = () => game.tick(60_000).sprites.length / 8;
  game.pop(0, 0);
  assert.deepEqual([game.undo(), drawn()], [true, 7]);
  game.pop(0, 0);
  for (const _ of [1, 2]) game.tap(0, 0);
  assert.deepEqual([game.tick(0).busy, drawn()], [true, 3]);
});

test("a pop with no group, or off the board, throws and changes nothing", () => {
  const game = new Game({ board: "112" });
  const before = game.save();
  assert.throws(() => game.pop(2, 0), { code: "not-allowed", message: /no group at \(2, 0\)/ });
  for (const bad of [3, -1, NaN, undefined, "0"]) {
    assert.throws(() => game.pop(bad, 0), { code: "bad-argument" });
  }
  assert.equal(game.save(), before);
});

test("a clone has the whole game, and a life of its own", () => {
  const game = new Game({ seed: "clone" });
  for (const _ of [1, 2]) game.pop(...game.moves()[0]);
  game.undo();
  game.tap(...game.moves()[1]);
  const [copy, state, save] = [game.clone(), game.state, game.save()];
  assert.deepEqual([copy instanceof Game, copy.state, copy.save()], [true, state, save]);
  finish(copy).free();
  assert.deepEqual([game.state, game.save()], [state, save]);
  assert.throws(() => copy.clone(), { code: "freed" });
});

test("a clone is freed by `using`", () => {
  const copy = new Game().clone();
  for (const _ of [1, 2]) copy[Symbol.dispose]();
  assert.throws(() => copy.state, { code: "freed" });
});

test("solve takes state.board at every turn, whatever the board's shape", async () => {
  const below = randomNumbers(16);
  for (let count = 0; count < 150; count++) {
    const shape = { width: 1 + below(7), height: 2 + below(6), colours: 2 + below(6) };
    const game = new Game({ seed: `shape ${count}`, ...shape });
    for (let moves = game.moves(); ; moves = game.moves()) {
      const line = await solve({ board: game.state.board, work: 0 });
      const follower = game.clone();
      const points = line.moves.reduce((sum, move) => sum + follower.pop(...move), 0);
      assert.equal(line.score, moves.length > 0 ? points : game.state.bonus);
      follower.free();
      if (moves.length === 0) break;
      game.pop(...moves[below(moves.length)]);
    }
  }
});

test("a line is proven only if brute force finds no better", async () => {
  const seen = { proven: 0, beaten: 0 };
  for (let count = 0; count < 40; count++) {
    const rules = count % 2 ? "popstar" : "samegame";
    const game = new Game({ seed: `proof ${count}`, width: 5, height: 5, colours: 3, rules });
    const best = bestScore(game);
    for (const work of [0, 100, 600, 2000, 1_000_000]) {
      const { score, proven } = await solve({ board: game.state.board, rules, work });
      if (proven) assert.equal(score, best);
      else assert.notEqual(work, 1_000_000);
      seen.proven += proven;
      seen.beaten += score < best;
    }
  }
  assert.ok(seen.proven >= 40 && seen.beaten >= 20, JSON.stringify(seen));
});

test("an abort gives the best whole line so far", async () => {
  for (const signal of [AbortSignal.abort(), AbortSignal.timeout(30)]) {
    const game = new Game({ seed: "abort", width: 20, height: 20 });
    const line = await solve({ board: game.state.board, timeMs: 3_600_000, signal });
    for (const move of line.moves) game.pop(...move);
    const { score, status } = game.state;
    assert.deepEqual([line.proven, line.score, status], [false, score, "over"]);
  }
});

test("an abort answers with no further search", async () => {
  const { board } = new Game({ seed: "a" }).state;
  const aborted = await solve({ board, timeMs: 3_600_000, signal: AbortSignal.abort() });
  assert.deepEqual(aborted, await solve({ board, work: 0 }));
});

/** Counts the threads that start and end while `action` runs, and the answers that they send. */
async function withWorkers(action) {
  const exits = [];
  let answers = 0;
  const watch = (worker) => {
    exits.push(once(worker, "exit"));
    worker.on("message", ({ answer }) => (answers += answer ? 1 : 0));
  };
  process.on("worker", watch);
  const result = await action().finally(() => process.off("worker", watch));
  return { result, workers: (await Promise.all(exits)).length, answers };
}

test("work gives the same line on any number of threads, and starts none that it cannot use", async () => {
  // So much work makes three searches, each of which soon proves this board.
  const { board } = new Game({ seed: "threads", width: 7, height: 5, colours: 4 }).state;
  const one = await solve({ board, work: 11_000_000 });
  for (const threads of [2, 8]) {
    const workers = Math.min(threads, 3, availableParallelism()) - 1;
    const several = await withWorkers(() => solve({ board, work: 11_000_000, threads }));
    assert.deepEqual(several, { result: one, workers, answers: workers });
  }
});

test("a deadline or an abort ends the workers, and leaves a whole line", async () => {
  const limits = [() => ({ timeMs: 400 }), () => ({ work: 1e9, signal: AbortSignal.timeout(400) })];
  for (const limit of limits) {
    const game = new Game({ seed: "workers", width: 15, height: 15, rules: "samegame" });
    const { result, workers } = await withWorkers(() => solve(game, { ...limit(), threads: 3 }));
    for (const move of result.moves) game.pop(...move);
    assert.deepEqual([game.state.score, game.state.status], [result.score, "over"]);
    assert.equal(workers, Math.min(3, availableParallelism()) - 1);
  }
});

test("no more threads are used than there are cores", async () => {
  const game = new Game({ seed: "cores" });
  const { workers } = await withWorkers(() => solve(game, { timeMs: 100, threads: 1000 }));
  assert.equal(workers, Math.min(16, availableParallelism()) - 1);
});

test("verify gives a run's standing, or a coded error that names the save", async () => {
  const seed = "server";
  const game = new Game({ seed });
  for (const move of (await solve({ board: game.state.board, work: 9000 })).moves)
    game.pop(...move);
  const first = game.save();
  game.nextLevel();
  const second = finish(game).save();
  const { score } = game.state;
  assert.deepEqual(verify([first, second], { seed }), { score, level: 2, assisted: false });

  for (const [saves, options, code, facts, message] of [
    [[first], { seed: "other" }, "wrong-seed", ["1"], /seed/],
    [[second], { seed }, "missing-level", ["1"], /level 1 is missing/],
    [[first, first], { seed }, "repeated-level", ["2"], /save 2: level 1/],
    [[first, second.slice(0, -1)], { seed }, "damaged", ["2"], /checksum/],
    [[first, 7], { seed }, "bad-argument", ["save", "7"], /string/],
    ["text", { seed }, "bad-argument", ["saves", "text"], /array/],
    [[first], undefined, "bad-argument", ["seed", "undefined"], /seed/],
  ]) {
    assert.throws(() => verify(saves, options), { code, facts, message });
  }
});

test("the bot of twenty lines is in the docs, and beats random play", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const source = read("../../examples/bot.mjs");
  assert.ok(source.trim().split("\n").length <= 20);
  assert.ok(read("../../docs/engine.md").includes(source.slice(source.indexOf("import"))));
  const file = fileURLToPath(new URL("../../examples/bot.mjs", import.meta.url));
  const output = execFileSync(process.execPath, [file], { encoding: "utf8" });
  assert.ok(
    Number.parseInt(output, 10) > finish(new Game({ seed: "example" })).state.score,
    output,
  );
});
