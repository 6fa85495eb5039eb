import type { HostWindow } from "./host-window.ts";

export interface Timer {
  cancel(): void;
}

/** Timers that do not run during a pause. */
export class Timers {
  readonly #window: HostWindow;
  /** For each timer, how to set it, and how to clear it while it is set. */
  readonly #timers = new Map<() => () => void, (() => void) | undefined>();
  #isPaused = false;

  constructor(hostWindow: HostWindow, lifetime: AbortSignal) {
    this.#window = hostWindow;
    // A browser slows the timers of a hidden window, such as one that the game has left.
    hostWindow.follow(() => this.#setAll(), lifetime);
    lifetime.addEventListener("abort", () => this.setPaused(true));
  }

  /** If it falls due during a pause, it runs when that ends. */
  after(ms: number, run: () => void): Timer {
    const due = Date.now() + ms;
    const timer = this.#add(() => {
      const view = this.#window.current;
      const id = view.setTimeout(() => {
        timer.cancel();
        run();
      }, due - Date.now());
      return () => view.clearTimeout(id);
    });
    return timer;
  }

  /** After a pause, it waits a whole interval. */
  every(ms: number, run: () => void): Timer {
    return this.#add(() => {
      const view = this.#window.current;
      const id = view.setInterval(run, ms);
      return () => view.clearInterval(id);
    });
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.#setAll();
  }

  #add(set: () => () => void): Timer {
    this.#timers.set(set, this.#isPaused ? undefined : set());
    return {
      cancel: () => {
        this.#timers.get(set)?.();
        this.#timers.delete(set);
      },
    };
  }

  #setAll(): void {
    for (const [set, clear] of this.#timers) {
      clear?.();
      this.#timers.set(set, this.#isPaused ? undefined : set());
    }
  }
}
