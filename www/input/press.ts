// What a press on the board does, by pointer, key or screen reader.
import type { App } from "../app.ts";
import type { Spot } from "../ui/grid.ts";
import type { Cell } from "../wasm.ts";

/** A pointer presses the star that is drawn under it, wherever that star is bound. */
export function pressSpot(app: App, spot: Spot): void {
  const { game } = app.session;
  if (app.animator.phase === "dealing") game.skip();
  pressCell(app, game.hit(...spot));
}

/** `cell` is on the settled board. Between two boards, any press skips ahead. */
export function pressCell(app: App, cell: Cell | undefined): void {
  const { session, animator, play, preferences } = app;
  if (session.visiting === "replay") return;
  const { status } = session.state;
  const isWaiting = status !== "playing" || animator.phase === "dealing";
  if (status === "level-passed" && animator.phase === "ended") play.nextLevel();
  else if (isWaiting) session.game.skip();
  // A press that skips may select, but never pops a group that the player has not seen.
  if (cell && status === "playing") {
    play.press(cell, preferences.settings.taps === "one" && !isWaiting);
  }
  animator.wake();
}
