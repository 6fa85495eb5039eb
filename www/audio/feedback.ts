import type { HostWindow } from "../util/host-window.ts";
import { RateLimiter } from "../util/rate-limiter.ts";
import type { Cue } from "../wasm/index.ts";
import { type Sound, tonesOf, vibrationOf } from "./sounds.ts";
import { Speaker } from "./speaker.ts";

export interface FeedbackNeeds {
  isMuted(): boolean;
  wantsVibration(): boolean;
  onNoSound(): void;
  hostWindow: HostWindow;
  lifetime: AbortSignal;
}

/** What is heard and felt. */
export class Feedback {
  /** Whether the player has pressed anything. Until then, a page may neither sound nor vibrate. */
  hasBeenTouched = false;

  readonly #needs: FeedbackNeeds;
  readonly #speaker: Speaker;
  /** Of a cascade. With one in every frame, a fast display would leave no voice for the praise. */
  readonly #notes = new RateLimiter({ everyMs: 30, most: 1.5 });
  #isPaused = false;

  constructor(needs: FeedbackNeeds) {
    this.#needs = needs;
    this.#speaker = new Speaker(needs.onNoSound, needs.hostWindow, needs.lifetime);
  }

  /** Call in a click or a key press. */
  onGesture(): void {
    this.hasBeenTouched = true;
    if (this.#needs.isMuted() || this.#needs.lifetime.aborted) return;
    this.#speaker.unlock();
  }

  /** Call when a setting has changed. */
  refresh(): void {
    if (this.#needs.isMuted()) this.#speaker.close();
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#speaker.setPaused(isPaused);
  }

  /** Call with the cues of each frame. */
  follow(cues: Cue[], elapsedMs: number): void {
    this.#notes.advance(elapsedMs);
    for (const cue of cues) if (this.#isHeard(cue, cues)) this.play(cue);
  }

  play(sound: Sound): void {
    if (this.#isPaused) return;
    if (!this.#needs.isMuted()) this.#speaker.play(tonesOf(sound));
    const vibration = this.#needs.wantsVibration() && vibrationOf(sound);
    const { navigator } = this.#needs.hostWindow.current;
    if (vibration && this.hasBeenTouched) navigator.vibrate?.(vibration);
  }

  /** Like sounds at one moment would blur into one, at the price of several. */
  #isHeard(cue: Cue, cues: Cue[]): boolean {
    const voice = (it: Cue): string => (it.kind === "act" ? it.piece : it.kind);
    if (cues.find((other) => voice(other) === voice(cue)) !== cue) return false;
    return !("step" in cue) || cue.kind === "act" || this.#notes.take() || cue.step === 0;
  }
}
