// Whether lessons are worth taking: what players really gain by them, beside what they claim.
import { pathToFileURL } from "node:url";
import { Failure, main } from "../lib/shell.mjs";
import { casual, PlainGame, saver } from "./lessons/players.mjs";
import { randomNumbers } from "./solver/plain.mjs";

const GAMES = 200;
const PLAY_OUTS = 100;
const PLAYERS = { casual, "colour-saving": saver };

/** @type {(values: number[], share: number) => number} */
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
/** @type {(part: number, whole: number) => string} */
const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

/**
 * Its random numbers are neither the coach's nor from the coach's generator.
 * @param {PlainGame} start
 * @param {import("./lessons/players.mjs").Player} player
 * @param {(bound: number) => number} random
 */
function meanScore(start, player, random) {
  let total = 0;
  for (let count = 0; count < PLAY_OUTS; count++)
    total += start.copy().playOut(player, random).score;
  return total / PLAY_OUTS;
}

await main(async () => {
  /** @type {typeof import("../../www/engine.ts")} */
  const { Game, init, lessons } = await import(pathToFileURL("dist/lib/engine.js").href);
  await init();
  const random = randomNumbers(2718);
  /** @type {{ kind: string, claimed: number, gained: number[] }[]} */
  const judged = [];
  /** @type {number[]} */
  const times = [];
  let taught = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const game = new Game({ seed: `lessons ${seed}` });
    const deal = PlainGame.of(game.state.board);
    const played = deal.copy().playOut(casual, random);
    for (const [column, row] of played.moves.flatMap((cell) => [cell, cell])) game.tap(column, row);
    if (game.state.boardScore !== played.score) throw new Failure(`Game ${seed} went astray.`);
    const start = performance.now();
    const found = await lessons(game);
    times.push(performance.now() - start);
    game.free();
    if (found.length > 0) taught++;
    for (const { kind, at, moves, gain } of found) {
      const before = deal.copy().popAll(played.moves.slice(0, at));
      const [own, better] = [[played.moves[at]], moves].map((line) => before.copy().popAll(line));
      const replayed =
        kind === "ending" ? better.score - played.score : better.lastPoints - own.lastPoints;
      if (replayed !== gain) throw new Failure(`Game ${seed} claims ${gain}, not ${replayed}.`);
      const gained = Object.values(PLAYERS).map(
        (player) => meanScore(better, player, random) - meanScore(own, player, random),
      );
      judged.push({ kind, claimed: gain, gained });
    }
  }

  const kinds = [...new Set(judged.map(({ kind }) => kind))].sort();
  const counts = kinds.map((kind) => `${judged.filter((it) => it.kind === kind).length} ${kind}`);
  const claims = judged.map((it) => it.claimed);
  const claimed = quantile(claims, 0.5);
  console.log(
    `${GAMES} casual games: ${percent(taught, GAMES)} get a lesson (${counts.join(", ")}).`,
  );
  console.log(`Every gain was replayed. The median claim is ${claimed}.`);
  Object.keys(PLAYERS).forEach((name, place) => {
    const gains = judged.map(({ gained }) => gained[place]);
    const median = quantile(gains, 0.5);
    const nothing = percent(gains.filter((gain) => gain <= 0).length, gains.length);
    const share = percent(median, claimed);
    console.log(
      `A ${name} player gains a median ${median.toFixed(0)} (${share}); ${nothing} gain nothing.`,
    );
  });
  const [median, longest] = [0.5, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(`A board's lessons take a median ${median} ms, and at most ${longest} ms.`);
});
