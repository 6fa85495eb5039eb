import { type View, windowOf } from "./dom.ts";

/** The window that shows an element. A page may move the element to a frame or a pop-out window. */
export class HostWindow {
  readonly #element: Element;
  readonly #followers = new Set<() => void>();

  constructor(element: Element) {
    this.#element = element;
  }

  get current(): View {
    return windowOf(this.#element);
  }

  /** Calls `enter` now and in each later window. Its `stay` aborts when the element leaves that one. */
  follow(enter: (view: View, stay: AbortSignal) => void, until: AbortSignal): void {
    let stay: AbortController | undefined;
    const follower = (): void => {
      stay?.abort();
      stay = new AbortController();
      enter(this.current, stay.signal);
    };
    this.#followers.add(follower);
    until.addEventListener("abort", () => {
      this.#followers.delete(follower);
      stay?.abort();
    });
    follower();
  }

  /** Call when the element has been put into another document. */
  onMoved(): void {
    for (const follower of this.#followers) follower();
  }
}
