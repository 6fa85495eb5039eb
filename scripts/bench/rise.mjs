// What saving a move and loading a game cost early and late in a long game of Rise, in Node.
import { pathToFileURL } from "node:url";
import { main } from "../lib/shell.mjs";
import { median } from "../lib/statistics.mjs";

const SEEDS = 300;
const TRIES = 101;
const EARLY_MOVES = 10;

/** @type {typeof import("../../www/engine.ts")} */
const { Game, init } = await import(pathToFileURL("dist/lib/engine.js").href);

/** The save after each pop, for a player who always pops the biggest group. @param {number} seed */
function savesOfGame(seed) {
  const game = new Game({ mode: "rise", pace: "rush", seed: String(seed) });
  const saves = [];
  while (game.state.status === "playing") {
    const [[cell]] = game.groups().sort((a, b) => b.length - a.length);
    game.pop(...cell);
    saves.push(game.save());
  }
  game.free();
  return saves;
}

/** @param {() => unknown} work */
function medianMs(work) {
  const time = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return Number(median(Array.from({ length: TRIES }, time)).toFixed(2));
}

/** @param {string} save */
function costs(save) {
  const game = Game.restore(save);
  return {
    moves: game.state.moves,
    bytes: save.length,
    "save, ms": medianMs(() => game.save()),
    "load, ms": medianMs(() => Game.restore(save).free()),
  };
}

await main(async () => {
  await init();
  // With no clock, rows rise only on a board without a move, and a game is as long as it can be.
  const games = Array.from({ length: SEEDS }, (_, seed) => savesOfGame(seed));
  const longest = games.reduce((a, b) => (b.length > a.length ? b : a));
  console.log(`The longest of ${SEEDS} games:`);
  console.table({ early: costs(longest[EARLY_MOVES]), late: costs(longest[longest.length - 2]) });
});
