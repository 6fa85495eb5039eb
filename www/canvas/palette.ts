import { h } from "../util/dom.ts";
import { fetchPicture, pictureAt } from "./pictures.ts";

export const COLOURS = [1, 2, 3, 4, 5, 6, 7];

/** The colours that the canvases draw with, as the theme and the host page set them. */
export interface Palette {
  /** From colour 1. */
  stars: string[];
  accent: string;
  /** From colour 1, the addresses of those of the page's pictures that have arrived. */
  pictures: (string | undefined)[];
  /** Solid tiles and black emblems, for the high-contrast theme. */
  isFlat: boolean;
}

/** Reads the CSS custom properties, which a canvas cannot do for itself. */
export class PaletteProbe {
  readonly element: HTMLElement;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    const swatches = [...COLOURS.map((colour) => `--star-${colour}`), "--mark"].map(
      (property, place) => {
        const swatch = h("i");
        swatch.style.color = `var(${property})`;
        swatch.style.listStyleImage = `var(--popstar-tile-${place + 1}, none)`;
        return swatch;
      },
    );
    // A transition is the only event that a change of a custom property can fire.
    this.element = h("div", { class: "probe", ontransitionend: onChange }, ...swatches);
  }

  read(isFlat: boolean): Palette {
    // An element that is detached, or in no slot of its parent, has no computed style.
    const styles = [...this.element.children].map((swatch) => getComputedStyle(swatch));
    const colours = styles.map(({ color }) => color || "#000");
    return {
      stars: colours.slice(0, COLOURS.length),
      accent: colours[COLOURS.length],
      pictures: styles.map(({ listStyleImage }) => this.#arrived(listStyleImage)),
      isFlat,
    };
  }

  #arrived(image: string): string | undefined {
    const url = /^url\("(.*)"\)$/.exec(image)?.[1].replace(/\\(.)/g, "$1");
    if (url) fetchPicture(url, this.#onChange);
    return pictureAt(url) && url;
  }
}
