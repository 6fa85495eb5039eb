import { h } from "../../util/dom.ts";

/** From dusk to dawn, one for each level. Then another night begins. sky.css has their colours. */
const HOURS = ["dusk", "twilight", "evening", "aurora", "midnight", "small", "first-light", "dawn"];
const CHANGE_MS = 1400;

/** Tints the sky for the level that a run has reached. */
export class Hours {
  readonly #scenery: Element | null;
  #tint: HTMLElement | undefined;

  constructor(sky: Element, lifetime: AbortSignal) {
    this.#scenery = sky.querySelector(".scenery");
    // The sky outlives the game.
    lifetime.addEventListener("abort", () => this.#tint?.remove());
  }

  show(level: number): void {
    const hour = HOURS[(level - 1) % HOURS.length];
    const old = this.#tint;
    if (hour === (old?.dataset.hour ?? HOURS[0])) return;
    const tint = h("div", { class: "hour", "data-hour": hour });
    this.#tint = tint;
    // Under the stars.
    this.#scenery?.lastElementChild?.before(tint);
    tint.animate({ opacity: [0, 1] }, { duration: CHANGE_MS, easing: "ease-out" });
    if (!old) return;
    old.animate({ opacity: 0 }, { duration: CHANGE_MS, easing: "ease-in" }).onfinish = () =>
      old.remove();
  }
}
