// Plays one board, each move the first of the best of many random games: `node examples/bot.mjs`.
import { Game, init } from "popstar/engine";

function playOut(game, first) {
  const copy = game.clone();
  let points = copy.pop(...first);
  for (let moves = copy.moves(); moves.length > 0; moves = copy.moves()) {
    points += copy.pop(...moves[Math.floor(Math.random() * moves.length)]);
  }
  copy.free();
  return { first, points };
}

await init();
const game = new Game({ seed: "example" });
while (game.state.status === "playing") {
  const tries = game.moves().flatMap((move) => Array.from(Array(30), () => playOut(game, move)));
  game.pop(...tries.reduce((best, next) => (next.points > best.points ? next : best)).first);
}
console.log(`${game.state.score} points, ${game.state.starsLeft} stars left`);
