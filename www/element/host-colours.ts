import { h } from "../util/dom.ts";
import { tint } from "./tint/index.ts";
import type { Givable } from "./tint/scheme.ts";

const GIVABLE: Givable[] = ["sky", "ground", "panel", "text", "accent"];

/** Stands for a colour that the page has not given. */
const NOT_GIVEN = "rgba(1, 2, 3, 0)";

/** Watches the colours that the page gives, and has all others made to suit them. */
export class HostColours {
  readonly #root: HTMLElement;
  readonly #swatches = GIVABLE.map((name) => {
    const swatch = h("i");
    swatch.style.color = `var(--popstar-${name}, ${NOT_GIVEN})`;
    return swatch;
  });

  constructor(root: HTMLElement) {
    this.#root = root;
    // A transition is the only event that a change of a custom property can fire.
    const probe = { class: "probe", ontransitionend: () => this.refresh() };
    root.append(h("div", probe, ...this.#swatches));
  }

  refresh(): void {
    tint(this.#root, this.#given());
  }

  #given(): Map<Givable, string> {
    const colours = GIVABLE.map(
      (name, place) => [name, getComputedStyle(this.#swatches[place]).color] as const,
    );
    return new Map(colours.filter(([, colour]) => colour && colour !== NOT_GIVEN));
  }
}
