import { readFileSync } from "node:fs";
import { engine, type Player } from "./player.ts";

/** For each level, a link with a line that earns three stars. */
const SOLUTIONS = readFileSync(new URL("../fixtures/journey.txt", import.meta.url), "utf8").match(
  /play=\w+/g,
);

/** Plays a level's known solution in one go, through the element's API. */
export async function winAtOnce(player: Player) {
  const solution = new engine.Game({ link: SOLUTIONS[(await player.state()).level - 1] }).rival();
  await player.rush(Infinity, () => solution.redo() && solution.lastMove.cells);
}
