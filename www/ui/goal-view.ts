import type { Scene } from "../game/messages.ts";
import type { Cell, Frame } from "../wasm/index.ts";
import type { Stage } from "./stage.ts";

/** What a goal or a day's marks add to the screen. Classic needs none of it, so it loads with the menus. */
export interface GoalView {
  /** It goes under the score. */
  element: HTMLElement;
  /** Called with every scene, and shows nothing for one without a goal. */
  render(scene: Scene): void;
  follow(frame: Frame, stage: Stage): void;
  /** The line beside the board, if it has one to say. */
  aside(scene: Scene): string | undefined;
  /** How the goal stands, for a screen reader. */
  describe(scene: Scene): string | undefined;
  /** The group that lost a puzzle, when the player is back at the move before it. */
  losingMove(scene: Scene): Cell[] | undefined;
}
