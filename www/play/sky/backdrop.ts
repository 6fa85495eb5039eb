import { h } from "../../util/dom.ts";
import { withHues } from "../../widgets/constellation.ts";
import { ART } from "../../widgets/figures/index.ts";
import { skyline, town } from "./scenery.ts";

/** From dusk to dawn, one for each level. Then another night begins. sky.css has their colours. */
export const HOURS = [
  "dusk",
  "twilight",
  "evening",
  "aurora",
  "midnight",
  "small",
  "first-light",
  "dawn",
];
const CHANGE_MS = 1400;

/** Tints the sky, and puts a land under it. */
export class Backdrop {
  readonly #sky: Element;
  #tint: HTMLElement | undefined;
  /** The one whose land is on show, in place of the town. */
  #constellation: number | undefined;

  constructor(sky: Element, lifetime: AbortSignal) {
    this.#sky = sky;
    // The sky outlives the game.
    lifetime.addEventListener("abort", () => {
      this.#tint?.remove();
      this.#showLand(undefined);
    });
  }

  /** The town, at the hour of the level that a run has reached. */
  showTown(level: number): void {
    this.#showLand(undefined);
    this.#fadeTo(HOURS[(level - 1) % HOURS.length]);
  }

  showConstellation(index: number): void {
    this.#showLand(index);
    this.#fadeTo(`constellation-${index}`);
  }

  #showLand(index: number | undefined): void {
    if (index === this.#constellation) return;
    this.#constellation = index;
    const land = index === undefined ? skyline(town()) : landUnder(index);
    this.#sky.querySelector(".skyline")?.replaceWith(land);
  }

  #fadeTo(hour: string): void {
    const old = this.#tint;
    if (hour === (old?.dataset.hour ?? HOURS[0])) return;
    const tint = h("div", { class: "hour", "data-hour": hour });
    if (this.#constellation !== undefined) withHues(tint, this.#constellation);
    this.#tint = tint;
    this.#sky.querySelector(".far-stars")?.before(tint);
    tint.animate({ opacity: [0, 1] }, { duration: CHANGE_MS, easing: "ease-out" });
    if (!old) return;
    old.animate({ opacity: 0 }, { duration: CHANGE_MS, easing: "ease-in" }).onfinish = () =>
      old.remove();
  }
}

export function landUnder(constellation: number): SVGElement {
  const land = withHues(skyline(ART[constellation].horizon()), constellation);
  land.classList.add("wild");
  return land;
}
