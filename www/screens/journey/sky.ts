import { h } from "../../util/dom.ts";
import type { StarMap } from "../../wasm/index.ts";
import { figure } from "./figures.ts";

/** The constellations that the player has finished, each in its own place in the sky. */
export class Zodiac {
  readonly element = h("div", { class: "zodiac" });

  show({ constellations }: StarMap): void {
    constellations.forEach(({ isFinished }, index) => {
      const place = this.element.children[index] ?? this.element.appendChild(h("div"));
      if (isFinished && !place.firstChild) place.append(figure(index));
    });
  }
}
