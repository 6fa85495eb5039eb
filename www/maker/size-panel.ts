import { h, setChildren } from "../util/dom.ts";
import { Maker } from "../wasm/index.ts";
import { type Stepper, stepper } from "./controls.ts";
import type { MakerNeeds } from "./services.ts";
import type { Workbench } from "./workbench.ts";

/** The size of the board, or of the picture on it. It takes the place of the brushes. */
export class SizePanel {
  readonly element = h("div", { class: "sizes" });

  readonly #needs: MakerNeeds;
  readonly #bench: Workbench;
  #steppers: Stepper[] = [];
  #isOfPicture = false;

  constructor(needs: MakerNeeds, bench: Workbench) {
    this.#needs = needs;
    this.#bench = bench;
  }

  restyle(): void {
    const [needs, bench] = [this.#needs, this.#bench];
    const text = needs.words();
    this.#isOfPicture = bench.pictureSide !== undefined;
    const ofPicture = {
      label: needs.words().maker.pictureSize,
      least: 2,
      get: () => bench.pictureSide ?? 0,
      set: (side: number) => bench.loadPicture(Math.min(side, Maker.limits().side)),
    };
    const ofBoard = [
      {
        label: text.columns,
        get: () => bench.view.board[0].length,
        set: (columns: number) => bench.edit({ columns }),
      },
      {
        label: text.rows,
        get: () => bench.view.board.length,
        set: (rows: number) => bench.edit({ rows }),
      },
    ];
    this.#steppers = (this.#isOfPicture ? [ofPicture] : ofBoard).map((it) => stepper(needs, it));
    setChildren(
      this.element,
      this.#steppers.map(({ element }) => element),
    );
  }

  show(): void {
    if (this.#isOfPicture !== (this.#bench.pictureSide !== undefined)) this.restyle();
    for (const { show } of this.#steppers) show();
  }
}
