// The solver's scores in WebAssembly, beside reference scores and simple play.
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { initSync, Search } from "../../pkg/coach/coach.js";
import { Failure, main, root } from "../lib/shell.mjs";
import {
  generatedBoards,
  largestGroup,
  play,
  RULES,
  randomPlayer,
  replay,
} from "./solver/plain.mjs";

/** @typedef {{ name?: string, rules: string, board: string[], reference?: Record<string, number> }} Position */
/** @typedef {{ seconds: number } | { work: number }} Budget */

/** @type {typeof import("../../www/engine.ts")} */
const { solve } = await import(pathToFileURL(join(root, "dist/lib/engine.js")).href);

const USAGE = `Usage: npm run bench -- solver [--seconds S]... [--work UNITS]... [--threads N]... [--rules R] [FILE]...
A file is a JSON array of { name, rules, board: [rows, top first], reference: { who: score } }.
Without a file, it plays generated boards, under the rules popstar or samegame.`;
// npm and `main` both move to the project's root.
const CALLERS_FOLDER = process.env.INIT_CWD ?? process.cwd();
const GENERATED_BOARDS = 200;
/** @type {Record<string, number[]>} */
const USUAL_SECONDS = { popstar: [0.1, 1], samegame: [2, 20] };
const RANDOM_GAMES = 10;

function readArguments() {
  /** @type {(name: string, texts?: string[]) => number[]} */
  const amounts = (name, texts = []) =>
    texts.map((text) => {
      if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
      throw new Error(`--${name} takes a number above 0, not "${text}".`);
    });
  try {
    const list = /** @type {const} */ ({ type: "string", multiple: true });
    const { values, positionals } = parseArgs({
      options: { seconds: list, work: list, threads: list, rules: { type: "string" } },
      allowPositionals: true,
    });
    const budgets = [
      ...amounts("seconds", values.seconds).map((seconds) => ({ seconds })),
      ...amounts("work", values.work).map((work) => ({ work })),
    ];
    if (values.rules && positionals.length > 0) throw new Error("A file names its own rules.");
    const { rules = "popstar" } = values;
    if (!Object.hasOwn(RULES, rules)) throw new Error(`There are no rules "${rules}".`);
    const files = positionals.map((file) => resolve(CALLERS_FOLDER, file));
    return { files, rules, budgets, threadCounts: amounts("threads", values.threads ?? ["1"]) };
  } catch (error) {
    throw new Failure(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/**
 * @param {string} file
 * @returns {Position[]}
 */
function readPositions(file) {
  try {
    const positions = JSON.parse(readFileSync(file, "utf8"));
    if (!Array.isArray(positions) || positions.length === 0) throw new Error("it lists no boards");
    positions.forEach((position, index) => {
      if (!Array.isArray(position?.board) || !Object.hasOwn(RULES, position.rules)) {
        throw new Error(`entry ${index + 1} needs a board and known rules`);
      }
      new Search(position.board.join("\n"), position.rules, 0, 1).free();
    });
    return positions;
  } catch (error) {
    throw new Failure(`Cannot use ${file}: ${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/**
 * The time allowed includes making the search.
 * @param {Position} position
 * @param {Budget} budget
 */
function solveHere(position, budget) {
  const start = performance.now();
  const search = new Search(position.board.join("\n"), position.rules, 0, 1);
  if ("work" in budget) {
    search.planWork(budget.work);
  } else {
    const left = Math.max(0, start + budget.seconds * 1000 - performance.now());
    search.planTime(left);
  }
  const { score, moves } = /** @type {import("../../pkg/coach/coach.js").Line} */ (
    search.advanceFor(Infinity)
  );
  const { work } = search;
  search.free();
  return { score, moves, work };
}

/**
 * Several threads go through the engine, which starts its workers within the time allowed.
 * @param {Position} position
 * @param {Budget} budget
 * @param {number} threads
 */
async function solveAndReplay(position, budget, threads) {
  const { board } = position;
  const rules = /** @type {import("../../www/engine.ts").Solution["rules"]} */ (position.rules);
  const limit = "work" in budget ? budget : { timeMs: budget.seconds * 1000 };
  const start = performance.now();
  const { score, moves, work } =
    threads === 1
      ? solveHere(position, budget)
      : { ...(await solve({ board, rules, threads, ...limit })), work: Number.NaN };
  const seconds = (performance.now() - start) / 1000;
  const replayed = replay(position, moves);
  if (replayed !== score) {
    throw new Failure(`${position.name}: the line claims ${score} but plays for ${replayed}.`);
  }
  return { score, seconds, work };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** @param {number} number */
const whole = (number) => Math.round(number).toLocaleString("en");

/** @type {(player: string, scores: number[], note?: string) => void} */
function printRow(player, scores, note = "") {
  const figures = [sum(scores) / scores.length, sum(scores)].map((n) => whole(n).padStart(10));
  console.log(`${player.padEnd(28)}${figures.join("")}  ${note}`.trimEnd());
}

/**
 * A terminal gets one line that is rewritten; a log gets a line for each board.
 * @param {string} text
 */
function showProgress(text) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  else if (text) console.error(text);
}

/**
 * @param {Position[]} positions
 * @param {Budget} budget
 * @param {number} threads
 */
async function measure(positions, budget, threads) {
  const amount = "work" in budget ? `${whole(budget.work)} units` : `${budget.seconds} s`;
  const name = threads === 1 ? amount : `${amount}, ${threads} threads`;
  const results = [];
  for (const [index, position] of positions.entries()) {
    showProgress(`solver, ${name}: board ${index + 1} of ${positions.length}`);
    results.push(await solveAndReplay(position, budget, threads));
  }
  showProgress("");
  const seconds = sum(results.map((result) => result.seconds)) / results.length;
  const work = sum(results.map((result) => result.work)) / results.length;
  const note = `${seconds.toFixed(3)} s${threads === 1 ? ` and ${whole(work)} units` : ""} a board`;
  return { player: `solver, ${name}`, scores: results.map((result) => result.score), note };
}

/** @param {Position[]} positions */
function comparisons(positions) {
  const random = randomPlayer();
  const randomScores = positions.map(
    (position) =>
      sum(Array.from({ length: RANDOM_GAMES }, () => play(position, random))) / RANDOM_GAMES,
  );
  const references = Object.keys(positions[0].reference ?? {}).map((player) => ({
    player,
    scores: positions.map((position) => position.reference?.[player] ?? Number.NaN),
  }));
  return [
    { player: "random", scores: randomScores },
    { player: "greedy", scores: positions.map((position) => play(position, largestGroup)) },
    ...references.filter(({ scores }) => scores.every(Number.isFinite)),
  ];
}

await main(async () => {
  const { files, rules, budgets, threadCounts } = readArguments();
  const { memory } = initSync({ module: readFileSync(join(root, "pkg/coach/coach_bg.wasm")) });
  const sets = files.map((file) => ({ file, positions: readPositions(file) }));
  if (sets.length === 0) {
    sets.push({
      file: `${GENERATED_BOARDS} generated boards`,
      positions: generatedBoards(GENERATED_BOARDS, rules),
    });
  }
  for (const { file, positions } of sets) {
    const usual = USUAL_SECONDS[positions[0].rules].map((seconds) => ({ seconds }));
    const ours = [];
    for (const budget of budgets.length > 0 ? budgets : usual) {
      for (const threads of threadCounts) ours.push(await measure(positions, budget, threads));
    }
    console.log(`\n${basename(file).padEnd(28)}${"mean".padStart(10)}${"total".padStart(10)}`);
    for (const { player, scores } of comparisons(positions)) printRow(player, scores);
    for (const { player, scores, note } of ours) printRow(player, scores, note);
    const megabytes = (memory.buffer.byteLength / 1e6).toFixed(1);
    console.log(`Every line was replayed. Peak WebAssembly memory so far: ${megabytes} MB.`);
  }
});
