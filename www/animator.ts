import type { App } from "./app.ts";
import { type Sound, vibrationOf } from "./audio/sounds.ts";
import { includesCell } from "./coach/coach.ts";
import { Loop } from "./loop.ts";
import { Ration } from "./ration.ts";
import { stageCues } from "./spectacle.ts";
import { setAttribute } from "./ui/dom.ts";
import { ending } from "./ui/ending.ts";
import type { Spot } from "./ui/grid.ts";
import type { Cell, Cue, Phase } from "./wasm.ts";

/** Turns each tick of the game on screen into pixels and sound. */
export class Animator {
  /** As of the last frame. */
  phase: Phase = "playing";

  readonly #app: App;
  readonly #loop: Loop;
  /** Of a cascade. With one in every frame, a fast display would leave no voice for the praise. */
  readonly #notes = new Ration({ everyMs: 30, most: 1.5 });
  #pointer: Spot | undefined;
  #hovered: Cell[] | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#loop = new Loop((ms) => app.guard(() => this.#frame(ms)) ?? false, app.lifetime);
  }

  wake(): void {
    this.#app.stage.forgetPlaces();
    this.#showMoving("stars");
    this.#loop.wake();
  }

  /** Draws at once, for a canvas that has just been emptied and must not be seen so. */
  redraw(): void {
    this.#draw(0);
    this.wake();
  }

  hover(spot: Spot | undefined): void {
    this.#pointer = spot;
    if (this.#groupUnderPointer() !== this.#hovered) this.wake();
  }

  #frame(elapsedMs: number): boolean {
    const wasSweeping = this.phase === "sweeping";
    const isBusy = this.#draw(elapsedMs);
    if (this.phase === "ended") this.#concludeBoard(wasSweeping);
    return isBusy;
  }

  #draw(elapsedMs: number): boolean {
    const app = this.#app;
    const { session, stage, hud, play, guide } = app;
    const frame = session.game.tick(elapsedMs);
    this.phase = frame.phase;

    stage.effects.advance(elapsedMs);
    stageCues(app, frame.cues);
    this.#notes.advance(elapsedMs);
    for (const cue of frame.cues) if (this.#isHeard(cue, frame.cues)) this.#sound(cue);
    hud.roll(frame.score);
    stage.banners.follow(frame, session.state, app.heading, app.text);

    this.#hovered = this.#groupUnderPointer();
    stage.board.draw(frame.sprites, {
      selected: session.state.selection,
      hovered: this.#hovered ?? [],
      invited: app.invited,
      advised: guide?.advised ?? play.hint?.cells ?? [],
      played: guide?.played ?? [],
    });
    const isSparkling = stage.effects.draw();
    this.#showMoving(frame.busy ? "stars" : isSparkling ? "sparks" : undefined);
    return frame.busy || isSparkling;
  }

  /** Lets a test or a recording wait for the picture to come to rest. */
  #showMoving(what: "stars" | "sparks" | undefined): void {
    const { element } = this.#app;
    if (what) setAttribute(element, "data-moving", what);
    else element.removeAttribute("data-moving");
  }

  #concludeBoard(hasJustEnded: boolean): void {
    const app = this.#app;
    const { state, visiting, isFollowing } = app.session;
    if (state.status === "level-passed") {
      // The tab that is being played moves on; one that only follows must not write.
      if (!isFollowing) app.play.nextLevel();
    } else if (state.status === "over" && !app.dialog.screen && visiting !== "replay") {
      app.dialog.push(ending(app));
      if (hasJustEnded) this.#sound({ kind: state.mode === "classic" ? "game-over" : "finished" });
    }
  }

  #groupUnderPointer(): Cell[] | undefined {
    const { session, play, groups } = this.#app;
    const canPop = !play.armed && session.visiting !== "replay";
    const cell = canPop && this.#pointer && session.game.hit(...this.#pointer);
    return cell ? groups.find((group) => includesCell(group, cell)) : undefined;
  }

  /** Like sounds at one moment would blur into one, at the price of several. */
  #isHeard(cue: Cue, cues: Cue[]): boolean {
    if (cues.find(({ kind }) => kind === cue.kind) !== cue) return false;
    return !("step" in cue) || this.#notes.take() || cue.step === 0;
  }

  #sound(sound: Sound): void {
    const { preferences, speaker } = this.#app;
    if (!preferences.isMuted) speaker.play(sound);
    const vibration = preferences.settings.vibration === "on" && vibrationOf(sound);
    // Before the player has touched the page, asking only earns a warning.
    if (vibration && this.#app.hasBeenTouched) navigator.vibrate?.(vibration);
  }
}
