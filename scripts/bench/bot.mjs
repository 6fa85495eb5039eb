// Random play through the engine's API, beside the same games in plain JavaScript.
import { pathToFileURL } from "node:url";
import { Failure, main } from "../lib/shell.mjs";
import { median } from "../lib/statistics.mjs";
import { playOut, readColumns } from "./bot/naive.mjs";
import { generatedBoards, randomNumbers } from "./solver/plain.mjs";

const BOARDS = 20;
const GAMES_A_BOARD = 100;
/** The players take turns, and each is judged by its median round. One more warms them up. */
const ROUNDS = 7;

/** @typedef {(bound: number) => number} Choose */
/** @typedef {(board: number, choose: Choose) => number} Player plays one game, and gives its score */

/** @param {Player} player */
function round(player) {
  const below = randomNumbers(1);
  let [moves, points] = [0, 0];
  /** @type {Choose} */
  const choose = (bound) => {
    moves++;
    return below(bound);
  };
  const start = performance.now();
  for (let game = 0; game < BOARDS * GAMES_A_BOARD; game++) points += player(game % BOARDS, choose);
  return { rate: (1000 * moves) / (performance.now() - start), points };
}

await main(async () => {
  /** @type {typeof import("../../www/engine.ts")} */
  const { Game, init } = await import(pathToFileURL("dist/lib/engine.js").href);
  await init();
  const boards = generatedBoards(BOARDS).map(({ board }) => board);
  const columns = boards.map(readColumns);
  const starts = boards.map((board) => new Game({ board }));

  /** @type {Record<string, Player>} */
  const players = {
    "plain JavaScript": (board, choose) => playOut(columns[board], choose),
    "clone, moves, pop"(board, choose) {
      const game = starts[board].clone();
      let score = 0;
      for (let moves = game.moves(); moves.length > 0; moves = game.moves()) {
        score += game.pop(...moves[choose(moves.length)]);
      }
      game.free();
      return score;
    },
    "clone, groups, pop"(board, choose) {
      const game = starts[board].clone();
      let score = 0;
      for (let groups = game.groups(); groups.length > 0; groups = game.groups()) {
        score += game.pop(...groups[choose(groups.length)][0]);
      }
      game.free();
      return score;
    },
  };

  const rounds = Array.from({ length: ROUNDS + 1 }, () => Object.values(players).map(round));
  if (new Set(rounds.flat().map(({ points }) => points)).size > 1) {
    throw new Failure("The players made the same choices, but their scores differ.");
  }
  const rates = Object.keys(players).map((_, player) =>
    median(rounds.slice(1).map((results) => results[player].rate)),
  );
  console.log(`The same ${BOARDS * GAMES_A_BOARD} random games on 10 × 10, in moves a second:`);
  Object.keys(players).forEach((name, player) => {
    const rate = Math.round(rates[player]).toLocaleString("en").padStart(9);
    console.log(`  ${name.padEnd(20)}${rate}  ${(rates[player] / rates[0]).toFixed(2)} times`);
  });
});
