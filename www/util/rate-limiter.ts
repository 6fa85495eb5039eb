/** Allows one of something in every so many milliseconds, and saves up a few for a rush. */
export class RateLimiter {
  readonly #everyMs: number;
  readonly #most: number;
  #left: number;

  constructor({ everyMs, most }: { everyMs: number; most: number }) {
    this.#everyMs = everyMs;
    this.#most = most;
    this.#left = most;
  }

  get isAmple(): boolean {
    return this.#left >= this.#most / 2;
  }

  advance(elapsedMs: number): void {
    this.#left = Math.min(this.#most, this.#left + elapsedMs / this.#everyMs);
  }

  /** Returns whether there was one to take. */
  take(): boolean {
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
