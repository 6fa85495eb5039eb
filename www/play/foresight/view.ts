import { COLOURS, type Palette } from "../../canvas/palette.ts";
import { tile } from "../../canvas/tiles.ts";
import type { Foresight } from "../../coach/protocol.ts";
import { h, setChildren } from "../../util/dom.ts";
import type { Scene } from "../../wasm/index.ts";
import type { Needs } from "../services.ts";
import { landingsPicture } from "./landings.ts";
import { omensPicture } from "./omens.ts";

type ForesightNeeds = Needs<
  "words" | "look" | "archive" | "coach" | "palette" | "watch" | "announce"
>;

const TILE_PIXELS = 64;

/**
 * What the selection would set off. With See ahead, also where the stars would land, and a count
 * of each colour.
 */
export class ForesightView {
  readonly overBoard = h("div", { class: "foresight", "aria-hidden": "true" });
  readonly besideBoard = h("ul", { class: "colour-counts", hidden: true });

  readonly #needs: ForesightNeeds;
  /** What was last asked about, and in what look. */
  #subject = "";
  #asking: AbortController | undefined;

  constructor(needs: ForesightNeeds) {
    this.#needs = needs;
  }

  render({ state }: Scene): void {
    const { look, palette, watch } = this.#needs;
    const isOn = look.settings.seeAhead === "on";
    const subject = JSON.stringify([isOn, state.board, state.selection, look.language, palette()]);
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#asking?.abort();
    this.overBoard.replaceChildren();
    if (state.selectionEffects) {
      this.overBoard.append(omensPicture(state.selectionEffects, state.board, palette()));
    }
    this.besideBoard.hidden = !isOn;
    if (isOn) watch(this.#ask(state));
  }

  async #ask({ board, selection }: Scene["state"]): Promise<void> {
    const { archive, coach, palette, words, announce } = this.#needs;
    this.#asking = new AbortController();
    const foresight = await coach.ask(
      { kind: "foresight", link: archive.link, selected: selection[0] },
      { signal: this.#asking.signal },
    );
    if (!foresight) return;
    const text = words();
    this.besideBoard.setAttribute("aria-label", text.colourCounts);
    setChildren(this.besideBoard, this.#counts(foresight, palette()));
    if (selection.length === 0) return;
    this.overBoard.append(landingsPicture(foresight, board, palette()));
    const joins = foresight.joins.map(({ colour, cells }) =>
      text.willJoin(text.colours[colour - 1], cells.length),
    );
    if (joins.length > 0) announce(joins.join(" "));
  }

  #counts({ counts }: Foresight, palette: Palette): HTMLElement[] {
    const names = this.#needs.words().colours;
    return COLOURS.filter((colour) => counts[colour - 1] > 0).map((colour) =>
      h(
        "li",
        {},
        tile(colour, TILE_PIXELS, palette),
        h("span", { class: "unseen" }, `${names[colour - 1]} `),
        String(counts[colour - 1]),
      ),
    );
  }
}
