import type { Game } from "../wasm/index.ts";
import type { Change, MoveCommand } from "./messages.ts";

const TAP_CHANGES = {
  ignored: undefined,
  cleared: "selection",
  selected: "selection",
  popped: "move",
} as const;

/** Makes a move exactly as the engine takes it, and says what changed. */
export function applyMove(game: Game, command: MoveCommand): Change | undefined {
  switch (command.type) {
    case "tap":
      return TAP_CHANGES[game.tap(...command.cell)];
    case "undo":
      return game.undo() ? "undo" : undefined;
    case "redo":
      return game.redo() ? "move" : undefined;
    case "retry":
      game.retry();
      return "level";
    case "rescue":
      game.rescue();
      return "rescue";
    case "hammer":
      game.hammer(...command.cell);
      return "move";
    case "brush":
      game.brush(...command.cell, command.colour);
      return "move";
    case "shuffle":
      game.shuffle();
      return "move";
  }
}
