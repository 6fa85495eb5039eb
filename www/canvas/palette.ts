import { h } from "../util/dom.ts";

export const COLOURS = [1, 2, 3, 4, 5, 6, 7];

/** The colours that the canvases draw with, as the theme and the host page set them. */
export interface Palette {
  /** From colour 1. */
  stars: string[];
  accent: string;
  /** Solid tiles and black emblems, for the high-contrast theme. */
  isFlat: boolean;
}

/** Reads the CSS custom properties, which a canvas cannot do for itself. */
export class PaletteProbe {
  readonly element: HTMLElement;

  constructor(onChange: () => void) {
    const swatches = [...COLOURS.map((colour) => `--star-${colour}`), "--mark"].map((property) => {
      const swatch = h("i");
      swatch.style.color = `var(${property})`;
      return swatch;
    });
    // A transition is the only event that a change of a custom property can fire.
    this.element = h("div", { class: "probe", ontransitionend: onChange }, ...swatches);
  }

  read(isFlat: boolean): Palette {
    // An element that is detached, or in no slot of its parent, has no computed style.
    const colours = [...this.element.children].map(
      (swatch) => getComputedStyle(swatch).color || "#000",
    );
    return { stars: colours.slice(0, COLOURS.length), accent: colours[COLOURS.length], isFlat };
  }
}
