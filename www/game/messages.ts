// What goes into the core, and what comes out.
import type { Hint } from "../coach/hints.ts";
import type {
  Cell,
  Ending,
  GameOptions,
  Item,
  MoveReport,
  Role,
  State,
  View,
} from "../wasm/index.ts";

/** A place on the board in cells from the bottom left, where a cell's centre is a whole number. */
export type Spot = [x: number, y: number];

/** What a player does. It has no effect unless the engine offers it. */
export type PlayerCommand =
  /** `at` is where a pointer was; `cell` what a key or a screen reader chose. */
  | { type: "press"; target: { at: Spot } | { cell: Cell }; popsAtOnce: boolean }
  | { type: "stepBack" | "stepForward" | "askForHint" | "letGo" | "practise" }
  | { type: "takeItem"; item: Item }
  | { type: "dipBrush"; colour: number };

/** What a program does. One that the rules forbid throws. */
export type MoveCommand =
  | { type: "tap" | "hammer"; cell: Cell }
  | { type: "brush"; cell: Cell; colour: number }
  | { type: "shuffle" | "undo" | "redo" | "retry" };

/** Which game is on screen. */
export type GameCommand =
  /** What a page does as it opens; goes on with a stored game if one fits; ends one. */
  | { type: "arrive" | "open" | "start"; options: GameOptions }
  | { type: "resume"; id: string }
  /** A seed that the page has set stays. */
  | { type: "restart"; pinnedSeed?: string }
  /** Shows a link's game from after so many of its moves. */
  | { type: "replay"; link: string; played: number }
  /** From a replay or practice, back to the player's own game. */
  | { type: "leave" };

export type Command =
  | PlayerCommand
  | MoveCommand
  | GameCommand
  | { type: "animationEnded" }
  /** Another tab or element has written this stored text. */
  | { type: "externalWrite"; name: string };

/** Returns whether the command did anything. */
export type Send = (command: Command) => boolean;

/** What the player holds between two moves. */
export interface Hand {
  armed?: Item;
  brushColour: number;
  hint?: Hint;
  isThinking: boolean;
}

/** All that there is to show, as plain data. */
export interface Scene {
  state: State;
  view: View;
  role: Role;
  groups: Cell[][];
  /** The move that led here, if it was just made or redone. */
  lastMove?: MoveReport;
  /** The score to beat; none in a game that sets no records. */
  best?: number;
  hand: Hand;
  /** The board that ended last in this tab; `par` is missing while it is being worked out. */
  lastBoard?: { score: number; par?: number };
  /** Once the game is over and its last star has been swept. */
  ending?: Ending;
}

/** What happened to the position. After `"selection"` and `"hint"` the board is as it was. */
export type Change = "selection" | "hint" | "move" | "undo" | "level" | "game";

export interface GameEvent {
  /** Or: the hand alone changed; par is known; the game's ending is due. */
  type: Change | "hand" | "par" | "ending";
  scene: Scene;
}

export function isNewPosition(type: GameEvent["type"]): boolean {
  return type === "move" || type === "undo" || type === "level" || type === "game";
}
