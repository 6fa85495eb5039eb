// The page's names for what goes into the `App` and what comes out.
import type { App, AppEvent, Command, Scene } from "./index.ts";

/** With the scene as it stands after the command that led to it. */
export type GameEvent = AppEvent & { scene: Scene };

/** Returns whether the command did anything. */
export type Send = (command: Command) => boolean;

/** What can be asked of the `App` without changing it. */
export type Archive = Omit<App, "send" | "tick" | "hit" | "free">;

export function isNewPosition(type: AppEvent["type"]): boolean {
  return ["game", "level", "move", "undo", "rescue", "stop"].includes(type);
}
