// Gives each open screen, replay or practice an entry in the history, so that Back closes it.
//
// An entry is added as its screen opens, and never in answer to Back: Chrome's Back button skips
// over what a page adds without a gesture.
import type { PopStarElement } from "../element/element.ts";

/** How many entries the current one lies above the game's own. */
function entryDepth(): number {
  return history.state?.depth ?? 0;
}

export function followHistory(element: PopStarElement): void {
  let depth = 0;
  /** Whether a step back that this code asked for has yet to arrive. */
  let isUnwinding = false;
  /** How many screens are still to close, of those that the player has gone back over. */
  let stepsOwed = 0;

  const catchUp = (): void => {
    if (isUnwinding) return;
    if (stepsOwed > 0) {
      stepsOwed--;
      // A game that has stopped has nothing to close.
      element.ready.then(() => element.back()).catch(() => {});
      return;
    }
    for (let next = entryDepth() + 1; next <= depth; next++) history.pushState({ depth: next }, "");
    // Left by a screen's own button or by a reload, or reached by Forward.
    const stale = entryDepth() - depth;
    isUnwinding = stale > 0;
    if (isUnwinding) history.go(-stale);
  };

  element.addEventListener("depth", (event) => {
    depth = event.detail.depth;
    stepsOwed = Math.min(stepsOwed, depth);
    catchUp();
  });
  addEventListener("popstate", () => {
    stepsOwed = isUnwinding ? 0 : depth - entryDepth();
    isUnwinding = false;
    catchUp();
  });
}
