import { capitalised } from "../i18n/format.ts";
import { h, setChildren } from "../util/dom.ts";
import { type Brush, Maker, type Piece } from "../wasm/index.ts";
import { icon } from "../widgets/icons.ts";
import { pick, picks } from "./controls.ts";
import { DRAWINGS } from "./icons.ts";
import type { MakerNeeds } from "./services.ts";
import { nameOfTile, tilePicture } from "./tiles.ts";

/** The stars, the pieces and the eraser, of which one is in hand. */
export class Tray {
  readonly element = h("div", { class: "brushes" });

  readonly #needs: MakerNeeds;
  readonly #onChange: () => void;
  /** The colour last taken, which is that of a star inside a piece. */
  #colour = 1;
  #held: Piece | "star" | "eraser" = "star";

  constructor(needs: MakerNeeds, onChange: () => void) {
    this.#needs = needs;
    this.#onChange = onChange;
  }

  get piece(): Piece | undefined {
    return this.#held === "star" || this.#held === "eraser" ? undefined : this.#held;
  }

  get brush(): Brush {
    const { stars, pieces, eraser } = Maker.brushes(this.#colour);
    if (this.#held === "eraser") return eraser;
    return pieces.find(([piece]) => piece === this.#held)?.[1] ?? stars[this.#colour - 1];
  }

  takeColour(colour: number): void {
    this.#take("star", colour);
    this.restyle();
  }

  restyle(): void {
    const [text, words] = [this.#needs.words(), this.#needs.words().maker];
    const palette = this.#needs.palette();
    const { stars, pieces, eraser } = Maker.brushes(this.#colour);
    const inHand = this.brush;
    const option = (brush: Brush, name: string, onChosen: () => void): HTMLElement =>
      pick(
        { group: "brush", name, isChosen: brush === inHand, onChosen },
        brush === eraser ? icon(DRAWINGS.eraser) : tilePicture(brush, palette),
      );
    const options = [
      ...stars.map((star, index) =>
        option(star, capitalised(nameOfTile(star, text)), () => this.#take("star", index + 1)),
      ),
      option(eraser, words.eraser, () => this.#take("eraser")),
      ...pieces.map(([piece, brush]) => option(brush, text.pieces[piece], () => this.#take(piece))),
    ];
    setChildren(this.element, [picks("brush-rack", words.paintWith, options)]);
  }

  #take(held: Piece | "star" | "eraser", colour = this.#colour): void {
    this.#held = held;
    this.#colour = colour;
    // The pieces that hold a star follow the colour. Their buttons stay, since one has the focus.
    const { stars, pieces } = Maker.brushes(colour);
    const pictures = [...this.element.querySelectorAll("canvas")].slice(stars.length);
    pieces.forEach(([, brush], index) => {
      pictures[index]?.replaceWith(tilePicture(brush, this.#needs.palette()));
    });
    this.#onChange();
  }
}
