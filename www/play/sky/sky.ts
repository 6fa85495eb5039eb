import { h, setChildren } from "../../util/dom.ts";
import type { Scene, StarMap } from "../../wasm/index.ts";
import { constellationOf, figure, passedIn } from "../../widgets/constellation.ts";
import { Backdrop } from "./backdrop.ts";

/** The layout picks whichever number of rows makes a patch's figures largest. */
const ROW_COUNTS = [1, 2, 3];

/** The sky over a game: a level's own constellation, or else all that the player has finished. */
export class Sky {
  /** It stands beside a level's goal. */
  readonly levelFigure = h("div", { class: "level-figure" });
  /** The finished constellations, shared between the two sides of the sky. */
  readonly patches = [h("div", { class: "zodiac" }), h("div", { class: "zodiac second" })];

  readonly #backdrop: Backdrop;
  #constellation: number | undefined;
  /** Which of its levels are passed. */
  #lit: boolean[] = [];
  #drawn = "";

  constructor(sky: Element, lifetime: AbortSignal) {
    this.#backdrop = new Backdrop(sky, lifetime);
  }

  /** The one to which the level on screen belongs. */
  get constellation(): number | undefined {
    return this.#constellation;
  }

  show({ state, view: { heading }, role }: Scene, map: StarMap): void {
    const index = heading.kind === "journey" ? constellationOf(map, heading.level) : undefined;
    const litBefore = index === this.#constellation ? this.#lit : [];
    this.#constellation = index;
    this.#lit = index === undefined ? [] : passedIn(map, index);
    if (index !== undefined) this.#backdrop.showConstellation(index);
    else if (role === "own") this.#backdrop.showTown(state.level ?? 1);

    const finished = map.constellations.flatMap(({ isFinished }, at) => (isFinished ? [at] : []));
    const drawn = JSON.stringify(index === undefined ? finished : [index, this.#lit]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    setChildren(this.levelFigure, [index !== undefined && figure(index, this.#lit)]);
    this.levelFigure.querySelectorAll(".spark").forEach((spark, star) => {
      spark.classList.toggle("fresh", this.#lit[star] && litBefore[star] === false);
    });
    this.#hang(index === undefined ? finished : []);
  }

  #hang(finished: number[]): void {
    this.patches.forEach((patch, side) => {
      const figures = finished.filter((_, place) => place % 2 === side).map((it) => figure(it));
      setChildren(patch, figures);
      for (const rows of ROW_COUNTS) {
        patch.style.setProperty(`--columns-${rows}`, String(Math.ceil(figures.length / rows)));
      }
    });
  }
}
