import { Game } from "../wasm/index.ts";

/** Pops on a spare board. A browser compiles code at its first use, which a tap should not wait for. */
export function warmUp(): void {
  const game = new Game({ seed: "warm" });
  const [[cell]] = game.groups();
  game.tap(...cell);
  game.tap(...cell);
  void game.lastMove;
  game.save();
  game.tick(0);
  game.free();
}
