import { setAttribute } from "../util/dom.ts";
import type { HostWindow } from "../util/host-window.ts";
import { Loop } from "./loop.ts";

type Moving = "stars" | "sparks" | undefined;

/** Draws frames for as long as something moves, and says on `element` what does. */
export class Animator {
  readonly #element: HTMLElement;
  readonly #loop: Loop;
  #isWoken = false;

  /** `draw` returns what is still moving. */
  constructor(
    element: HTMLElement,
    draw: (elapsedMs: number) => Moving,
    hostWindow: HostWindow,
    lifetime: AbortSignal,
  ) {
    this.#element = element;
    this.#loop = new Loop(
      (elapsedMs) => {
        this.#isWoken = false;
        const moving = draw(elapsedMs);
        // A frame's end may have set something new in motion.
        if (!this.#isWoken) this.#show(moving);
        return moving !== undefined;
      },
      hostWindow,
      lifetime,
    );
  }

  wake(): void {
    this.#isWoken = true;
    this.#show("stars");
    this.#loop.wake();
  }

  /** Lets a test or a recording wait for the picture to come to rest. */
  #show(moving: Moving): void {
    if (moving) setAttribute(this.#element, "data-moving", moving);
    else this.#element.removeAttribute("data-moving");
  }
}
