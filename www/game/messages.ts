// What goes into the core, and what comes out.

import type { Advice, Hint } from "../coach/hints.ts";
import type { Tip } from "../storage/tips.ts";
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

/** Where help would void an attempt, the core asks first, and it must be sent again as `isAgreed`. */
export interface HelpCommand {
  type: "stepBack" | "askForHint";
  isAgreed?: boolean;
}

/** What a player does. It has no effect unless the engine offers it. */
export type PlayerCommand =
  /** `at` is where a pointer was; `cell` what a key or a screen reader chose. */
  | { type: "press"; target: { at: Spot } | { cell: Cell }; popsAtOnce: boolean }
  | HelpCommand
  | { type: "stepForward" | "letGo" | "practise" | "skipAhead" | "takeLastChance" }
  | { type: "takeItem"; item: Item }
  | { type: "dipBrush"; colour: number };

/** What a program does. One that the rules forbid throws. */
export type MoveCommand =
  | { type: "tap" | "hammer"; cell: Cell }
  | { type: "brush"; cell: Cell; colour: number }
  | { type: "shuffle" | "undo" | "redo" | "retry" | "rescue" };

/** Which game is on screen. */
type GameCommand =
  /** What a page does as it opens; goes on with a stored game if one fits; ends one. */
  | { type: "arrive" | "open" | "start"; options: GameOptions }
  | { type: "resume"; id: string }
  /** Ends stored games other than the open one. */
  | { type: "discard"; ids: string[] }
  /** These stored games have come from a file, the latest first. */
  | { type: "imported"; ids: string[] }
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
  /** The player is back, or `isPlaying` and never left, perhaps on another day. */
  | { type: "checkDate"; isPlaying?: boolean }
  /** Another tab or element has written this stored text. */
  | { type: "externalWrite"; name: string };

/** Returns whether the command did anything. */
export type Send = (command: Command) => boolean;

/** What the player holds between two moves. */
export interface Hand {
  armed?: Item;
  brushColour: number;
  /** What the coach has found. Its idea shows until its move does, as `hint`. */
  advice?: Advice;
  hint?: Hint;
  isThinking: boolean;
  /** Something that the player is being told for the first time. */
  tip?: Tip;
  /** What a first item does, that one was lost to a full slot, or how an empty slot is filled. */
  itemNote?: { kind: "first" | "full" | "empty"; item: Item };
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
export type Change = "selection" | "hint" | "move" | "undo" | "rescue" | "level" | "game";

export type News =
  | { type: Change }
  /** The hand alone has changed; par or a record has; the game's ending is due. */
  | { type: "hand" | "standing" | "ending" }
  /** The game on screen is another day's, and today's board waits. */
  | { type: "todayWaits" }
  /** This command needs the player's agreement. */
  | { type: "question"; command: HelpCommand };

export type GameEvent = News & { scene: Scene };

export function isNewPosition(type: GameEvent["type"]): boolean {
  return ["move", "undo", "rescue", "level", "game"].includes(type);
}
