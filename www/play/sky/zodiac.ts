import { h } from "../../util/dom.ts";
import type { StarMap } from "../../wasm/index.ts";
import { figure } from "../../widgets/constellation.ts";

/** The constellations that the player has finished, each in its own place in the sky. */
export class Zodiac {
  readonly #places = h("div");
  readonly element = h("div", { class: "zodiac" }, this.#places);

  show({ constellations }: StarMap): void {
    constellations.forEach(({ isFinished }, index) => {
      const place = this.#places.children[index] ?? this.#places.appendChild(h("div"));
      if (isFinished && !place.firstChild) place.append(figure(index));
    });
  }
}
