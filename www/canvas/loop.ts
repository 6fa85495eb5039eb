import type { HostWindow } from "../util/host-window.ts";

/** The only clock. It asks for frames while `draw` says that something moves, and for no others. */
export class Loop {
  readonly #draw: (elapsedMs: number) => boolean;
  /** Whose frames and clock it uses; `undefined` once its lifetime is over. */
  #view: Window | undefined;
  #request: number | undefined;
  /** When the last frame was drawn; `undefined` at rest. */
  #lastTime: number | undefined;

  constructor(draw: (elapsedMs: number) => boolean, hostWindow: HostWindow, lifetime: AbortSignal) {
    this.#draw = draw;
    hostWindow.follow((view, stay) => {
      this.#view = view;
      const onVisibility = (): void => (view.document.hidden ? this.#cancel() : this.wake());
      view.document.addEventListener("visibilitychange", onVisibility, { signal: stay });
      stay.addEventListener("abort", () => {
        this.#cancel();
        this.#view = this.#lastTime = undefined;
      });
      this.wake();
    }, lifetime);
  }

  wake(): void {
    const view = this.#view;
    if (!view) return;
    this.#lastTime ??= view.performance.now();
    if (view.document.hidden) return;
    this.#request ??= view.requestAnimationFrame((time) => this.#frame(time));
  }

  #frame(time: number): void {
    const elapsed = Math.max(0, time - (this.#lastTime ?? time));
    this.#request = undefined;
    this.#lastTime = time;
    if (this.#draw(elapsed)) this.wake();
    else if (this.#request === undefined) this.#lastTime = undefined;
  }

  #cancel(): void {
    if (this.#request !== undefined) this.#view?.cancelAnimationFrame(this.#request);
    this.#request = undefined;
  }
}
