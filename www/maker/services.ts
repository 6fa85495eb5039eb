import type { Needs } from "../menus/services.ts";
import type { Level } from "../wasm/index.ts";

export type MakerNeeds = Needs<
  | "words"
  | "look"
  | "palette"
  | "announce"
  | "sound"
  | "coach"
  | "dialog"
  | "send"
  | "guard"
  | "watch"
  | "button"
>;

export interface MakerOptions {
  /** What `onChange` last gave. It wins over `level`. */
  draft?: string;
  /** With neither, the board is blank. */
  level?: Level;
  /** The open game as a level, to start from. */
  openLevel?(): Level | undefined;
  /** After each finished edit, with the text to store. */
  onChange(draft: string): void;
  onTry(level: Level): void;
  /** With the link of a game that wins. */
  onWatch(link: string): void;
  onDone(level: Level, winnable: boolean | undefined): void;
  /** With a pasted pack, or its link. */
  onPack?(text: string): void;
}
