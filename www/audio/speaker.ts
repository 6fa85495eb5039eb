import { type Sound, tonesOf } from "./sounds.ts";
import { Synth } from "./synth.ts";

/** A context that has not started so long after it was asked to never will. */
const PATIENCE_MS = 1000;

/** Owns the audio context. Nothing here is awaited, since `resume()` may never settle. */
export class Speaker {
  readonly #onFailure: () => void;
  #output: { context: AudioContext; synth: Synth } | undefined;
  /** When the context was last asked to start, unless it has. */
  #askedAt: number | undefined;
  /** Contexts given up on since one last ran. */
  #failures = 0;

  constructor(onFailure: () => void, lifetime: AbortSignal) {
    this.#onFailure = onFailure;
    lifetime.addEventListener("abort", () => this.close());
    const restWhenHidden = (): void => {
      if (document.hidden) this.close();
    };
    document.addEventListener("visibilitychange", restWhenHidden, { signal: lifetime });
  }

  /** Call in a click or a key press: browsers start audio at no other time. */
  unlock(): void {
    const context = this.#output?.context;
    if (context?.state === "running") {
      this.#askedAt = undefined;
      this.#failures = 0;
      return;
    }
    if (context?.state === "suspended" && this.#isStarting()) return;
    if (context) this.#giveUp();
    try {
      const fresh = new AudioContext();
      this.#output = { context: fresh, synth: new Synth(fresh) };
      this.#askedAt = performance.now();
      fresh.resume().catch(() => {});
    } catch {
      this.#giveUp();
    }
  }

  play(sound: Sound): void {
    const output = this.#output;
    // Sounds for a stalled context would pile up, and all go off when it woke.
    if (output && (output.context.state === "running" || this.#isStarting())) {
      output.synth.play(tonesOf(sound));
    }
  }

  close(): void {
    this.#output?.context.close().catch(() => {});
    this.#output = undefined;
  }

  #isStarting(): boolean {
    return this.#askedAt !== undefined && performance.now() - this.#askedAt < PATIENCE_MS;
  }

  #giveUp(): void {
    this.close();
    if (++this.#failures === 2) this.#onFailure();
  }
}
