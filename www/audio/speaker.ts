import type { HostWindow } from "../util/host-window.ts";
import type { Tone } from "../util/notes.ts";
import { Synth } from "./synth.ts";

/** A context whose clock has stood still for so long is stuck. */
const PATIENCE_MS = 1000;

/** Owns the audio context. Nothing here is awaited, since `resume()` may never settle. */
export class Speaker {
  readonly #onFailure: () => void;
  readonly #window: HostWindow;
  #context: AudioContext | undefined;
  #synth: Synth | undefined;
  /** What the context's clock read, and when it was first seen to. */
  #reading = { seconds: 0, at: 0 };
  /** Contexts given up on since one last made a sound. */
  #failures = 0;

  constructor(onFailure: () => void, hostWindow: HostWindow, lifetime: AbortSignal) {
    this.#onFailure = onFailure;
    this.#window = hostWindow;
    hostWindow.follow(({ document }, stay) => {
      stay.addEventListener("abort", () => this.close());
      const restWhenHidden = (): void => {
        if (document.hidden) this.close();
      };
      document.addEventListener("visibilitychange", restWhenHidden, { signal: stay });
    }, lifetime);
  }

  /** Call in a click or a key press: browsers start audio at no other time. */
  unlock(): void {
    if (this.#context && !this.#isWorking()) this.#giveUp();
    try {
      if (!this.#context) {
        this.#context = new this.#window.current.AudioContext();
        this.#synth = new Synth(this.#context);
        this.#reading = { seconds: 0, at: performance.now() };
      }
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    } catch {
      this.#giveUp();
    }
  }

  /** Plays the tones, if they can be heard. */
  play(tones: Tone[]): void {
    try {
      // Sounds for a stalled context would pile up, and all go off when it woke.
      if (!this.#synth || !this.#isWorking()) return;
      this.#synth.play(tones);
      if (this.#reading.seconds > 0) this.#failures = 0;
    } catch {
      this.#giveUp();
    }
  }

  /** What was sounding goes on afterwards from where it stopped. */
  setPaused(isPaused: boolean): void {
    const context = this.#context;
    if (!context) return;
    (isPaused ? context.suspend() : context.resume()).catch(() => {});
    // Its clock has had a reason to stand still.
    this.#reading.at = performance.now();
  }

  close(): void {
    this.#context?.close().catch(() => {});
    this.#context = this.#synth = undefined;
  }

  /** Whether the context runs, or may yet. On iOS one can claim to run while its clock stands. */
  #isWorking(): boolean {
    const context = this.#context;
    if (context?.state === "running" && context.currentTime > this.#reading.seconds) {
      this.#reading = { seconds: context.currentTime, at: performance.now() };
    }
    const isOpen = context?.state === "running" || context?.state === "suspended";
    return isOpen && performance.now() - this.#reading.at < PATIENCE_MS;
  }

  #giveUp(): void {
    this.close();
    if (++this.#failures === 2) this.#onFailure();
  }
}
