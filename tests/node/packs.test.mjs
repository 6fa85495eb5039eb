// Packs through the engine, and their schema against the reader.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Ajv } from "ajv";
import { assess, Game, init, packLink, readPack } from "popstar/engine";

await init();

const read = (url) => JSON.parse(readFileSync(new URL(url, import.meta.url), "utf8"));
const EVERY_KIND = read("../../fuzz/seeds/pack/json");
const STONES = { board: [".1.3.", "2#4#2", "24442"], goals: [{ kind: "stones" }], pops: 3 };
const PACK = { title: "Rocks", levels: [{ board: ["1122"] }, { ...STONES, marks: [500, 900] }] };

test("a pack is given as an object, as JSON or as a link", () => {
  for (const pack of [PACK, JSON.stringify(PACK), `https://example.org/#${packLink(PACK)}`]) {
    assert.deepEqual(readPack(pack), PACK);
    assert.equal(new Game({ pack }).state.level, 1);
    const { mode, level, board, goal, marks } = new Game({ pack, level: 2 }).state;
    assert.deepEqual(
      { mode, level, board, goal, marks },
      {
        mode: "pack",
        level: 2,
        board: STONES.board,
        goal: { kind: "stones", pops: 3, met: false },
        marks: [500, 900],
      },
    );
  }
});

test("a game of a pack goes on to its next level, and can be made again", () => {
  const game = new Game({ pack: PACK });
  for (const _ of [1, 2]) game.pop(0, 0);
  assert.deepEqual([game.state.status, game.state.stars], ["level-passed", 3]);
  game.nextLevel();
  assert.deepEqual(Game.restore(game.save()).state, game.state);
  assert.deepEqual(new Game(game.options).state, game.state);
});

test("a bad pack or level is refused by name", () => {
  const bad = { levels: [STONES, { ...STONES, pops: 0 }] };
  assert.throws(() => new Game({ pack: bad }), { code: "bad-pack", message: /level 2.*"pops"/ });
  assert.throws(() => new Game({ pack: PACK, level: 3 }), { message: /level.* 1 to 2/ });
  assert.throws(() => new Game({ mode: "pack", level: 2 }), { message: /^pack must be given/ });
  assert.throws(() => new Game({ mode: "journey", pack: PACK }), { code: "bad-argument" });
  assert.throws(() => new Game({ pack: " ".repeat(2 ** 20 + 1) }), { code: "too-long" });
  const loop = { levels: [] };
  loop.levels.push(loop);
  assert.throws(() => new Game({ pack: loop }), { code: "bad-argument" });
});

test("toLevel gives the position as it stands, with the pops that are left", () => {
  const game = new Game({ pack: { levels: [STONES] } });
  assert.deepEqual(game.toLevel(), STONES);
  game.pop(0, 0);
  const level = game.toLevel();
  assert.deepEqual(level, { ...STONES, board: game.state.board, pops: 2 });
  assert.deepEqual(new Game({ pack: { levels: [level] } }).state.board, game.state.board);
});

test("assess wins from where the game stands, or proves that nothing does", async () => {
  const game = new Game({ pack: { levels: [{ board: ["12331", "12331"], pops: 3 }] } });
  game.pop(2, 0);
  const before = game.save();
  const { winnable, moves, passRate } = await assess(game);
  assert.deepEqual([winnable, game.save()], [true, before]);
  assert.ok(passRate > 0 && passRate <= 1);
  for (const cell of moves) game.pop(...cell);
  assert.equal(game.state.status, "level-passed");
  assert.equal((await assess(game)).winnable, true);
  assert.equal((await assess(new Game({ board: "112" }))).winnable, false);
  await assert.rejects(assess(game, { signal: AbortSignal.abort() }), { name: "AbortError" });
  await assert.rejects(assess(game, { timeMs: 1 }), { code: "bad-argument" });
});

/** Each limit, and the values on either side of it. */
const NUMBERS = [-1, 0, 1, 1.5, 2, 7, 8, 255, 256, 1024, 1025, 1e7, 1e7 + 1];
const TEXTS = [0, 60, 61, 200, 201].map((length) => "🌟".repeat(length));
const WORDS = "popstar samegame clear score pop colour stones comets ice showers novas chain";
const VALUES = [
  ...[undefined, null, true, {}, [], ...NUMBERS, ...TEXTS, ...WORDS.split(" ")],
  ...[32, 33].flatMap((size) => [["1".repeat(size)], Array(size).fill("1")]),
  ...[200, 201].map((count) => Array(count).fill({ board: ["1"] })),
  ...Array.from({ length: 96 }, (_, code) => [`1${String.fromCharCode(32 + code)}`]),
  ...[["#"], ["."], [""], [{ kind: "clear" }, { kind: "clear" }]],
  [{ kind: "clear" }, { kind: "ice" }, { kind: "stones" }],
];
/** What no schema can say. */
const BEYOND_SCHEMA = /ragged-row|floating|out-of-order/;

/** Every way to give one place in `json` another value, and to add a field to one object. */
function* changesTo(json) {
  yield* VALUES;
  if (typeof json !== "object") return;
  if (!Array.isArray(json)) yield { ...json, extra: 1 };
  for (const key of Object.keys(json)) {
    for (const value of changesTo(json[key])) {
      yield Object.assign(Array.isArray(json) ? [...json] : { ...json }, { [key]: value });
    }
  }
}

test("the schema accepts what the reader does, and no more", () => {
  const schema = read(import.meta.resolve("popstar/pack.schema.json"));
  const isValid = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(schema);
  const figures = [
    { stars: 2, kind: "pop" },
    { colour: 1, kind: "colour" },
    { novas: 1, kind: "novas" },
  ];
  const levels = [
    ...EVERY_KIND.levels,
    ...figures.map((goal) => ({ board: ["1"], goals: [goal] })),
  ];
  const tally = { accepted: 0, refused: 0 };
  for (const changed of changesTo({ ...EVERY_KIND, $schema: "x", levels })) {
    const text = JSON.stringify(changed ?? null);
    let fault;
    try {
      readPack(text);
    } catch (error) {
      [fault] = error.facts;
    }
    if (BEYOND_SCHEMA.test(fault)) continue;
    assert.equal(isValid(JSON.parse(text)), !fault, `${fault}: ${text.slice(0, 800)}`);
    tally[fault ? "refused" : "accepted"]++;
  }
  assert.ok(tally.accepted > 100 && tally.refused > 100, JSON.stringify(tally));
});
