/** The only clock. It asks for frames while `draw` says that something moves, and for no others. */
export class Loop {
  readonly #draw: (elapsedMs: number) => boolean;
  readonly #lifetime: AbortSignal;
  #request: number | undefined;
  /** When the last frame was drawn; `undefined` at rest. */
  #lastTime: number | undefined;

  constructor(draw: (elapsedMs: number) => boolean, lifetime: AbortSignal) {
    this.#draw = draw;
    this.#lifetime = lifetime;
    lifetime.addEventListener("abort", () => this.#cancel());
    const onVisibility = (): void => (document.hidden ? this.#cancel() : this.wake());
    document.addEventListener("visibilitychange", onVisibility, { signal: lifetime });
  }

  wake(): void {
    if (this.#lifetime.aborted) return;
    this.#lastTime ??= performance.now();
    if (!document.hidden) this.#request ??= requestAnimationFrame((time) => this.#frame(time));
  }

  #frame(time: number): void {
    const elapsed = Math.max(0, time - (this.#lastTime ?? time));
    this.#request = undefined;
    this.#lastTime = time;
    if (this.#draw(elapsed)) this.wake();
    else if (this.#request === undefined) this.#lastTime = undefined;
  }

  #cancel(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }
}
