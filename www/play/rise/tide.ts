import type { Palette } from "../../canvas/palette.ts";
import { afterDelay } from "../../util/after-delay.ts";
import { h, setChildren } from "../../util/dom.ts";
import type { Frame, Scene, TideState } from "../../wasm/index.ts";
import { type GameEvent, isNewPosition } from "../../wasm/messages.ts";
import { boardPicture } from "../../widgets/board-picture.ts";
import { lettering } from "../../widgets/lettering.ts";
import type { Needs } from "../services.ts";
import { Gauge, type GaugeNeeds } from "./gauge.ts";

/** With so little room left, the line turns red. */
const LITTLE_ROOM = 1;
const WAVE_SHOWN_MS = 1800;

type TideNeeds = GaugeNeeds & Needs<"words" | "palette" | "sound">;

/** What Rise adds to the board: the line at the top, and the row that waits below with its gauge. */
export class TideView {
  readonly line = h("div", { class: "tide-line", "aria-hidden": "true", hidden: true });
  readonly below = h("div", { class: "tide-below", hidden: true });

  readonly #needs: TideNeeds;
  readonly #gauge: Gauge;
  readonly #row = h("div", { class: "tide-row", role: "img" });
  /** It trails the game until the row is seen to rise. */
  #shown: TideState | undefined;
  #painted: { row: string; palette: Palette } | undefined;

  constructor(needs: TideNeeds) {
    this.#needs = needs;
    this.#gauge = new Gauge(needs);
    this.below.append(this.#gauge.element, this.#row);
  }

  onEvent({ type, scene }: GameEvent): void {
    if (type === "clock" || isNewPosition(type)) this.#gauge.update();
    if (type === "game") this.line.replaceChildren();
    if (isNewPosition(type) && !scene.lastMove?.rows) this.#shown = scene.state.rise;
  }

  follow({ cues, busy }: Frame, { state: { rise } }: Scene): void {
    const hasRisen = cues.some(({ kind }) => kind === "rise");
    if (!rise || this.#shown === rise || (busy && !hasRisen)) return;
    if (this.#shown && rise.wave > this.#shown.wave) this.#announceWave(rise.wave);
    this.#shown = rise;
    this.render();
  }

  render(): void {
    const tide = this.#shown;
    this.line.hidden = this.below.hidden = !tide;
    if (!tide) return;
    const [text, palette] = [this.#needs.words(), this.#needs.palette()];
    this.line.classList.toggle("near", tide.room <= LITTLE_ROOM);
    const colours = [...tide.nextRow].map((colour) => text.colours[Number(colour) - 1]);
    this.#row.setAttribute("aria-label", text.rise.nextRow(colours.join(", ")));
    if (this.#painted?.row === tide.nextRow && this.#painted.palette === palette) return;
    this.#painted = { row: tide.nextRow, palette };
    setChildren(this.#row, [boardPicture([tide.nextRow], palette)]);
  }

  #announceWave(wave: number): void {
    const name = h("div", { class: "wave" }, lettering(this.#needs.words().rise.wave(wave)));
    this.line.replaceChildren(name);
    afterDelay(name, WAVE_SHOWN_MS, () => name.remove());
    this.#needs.sound({ kind: "target" });
  }
}
