import type { Palette } from "../../canvas/palette.ts";
import type { Strings } from "../../i18n/en.ts";
import { h, setChildren, setText } from "../../util/dom.ts";
import type { Aim, AimProgress } from "../../wasm/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { goalPicture } from "./picture.ts";
import { figureToReach, goalWords } from "./words.ts";

/** One aim, as a picture with a live count. */
export class AimChip {
  readonly #picture = h("span", { class: "goal-picture", "aria-hidden": "true" });
  readonly #words = h("span", { class: "words" });
  readonly #count = h("strong");
  readonly element = h("div", { class: "chip aim" }, this.#picture, this.#words, this.#count);
  #painted: { aim: string; palette: Palette } | undefined;

  render(aim: Aim, text: Strings, palette: Palette): void {
    if (this.#painted?.aim !== JSON.stringify(aim) || this.#painted.palette !== palette) {
      this.#painted = { aim: JSON.stringify(aim), palette };
      setChildren(this.#picture, goalPicture(aim, palette));
    }
    // A score's figure is in its count.
    setText(this.#words, aim.kind === "score" ? text.score : goalWords(aim, text));
  }

  /** Points count as they arrive, so that the chip and the score agree. Returns whether it shows as met. */
  roll({ aim, missing }: AimProgress, shownScore: number, { number, journey }: Strings): boolean {
    const left = aim.kind === "score" ? Math.max(missing, aim.points - shownScore) : missing;
    this.element.classList.toggle("met", left === 0);
    if (left > 0) {
      const wanted = figureToReach(aim);
      const outOf = wanted !== undefined && h("span", { class: "out-of" }, `/${number(wanted)}`);
      setChildren(this.#count, [number(wanted === undefined ? left : wanted - left), outOf]);
    } else if (!this.#count.querySelector("svg")) {
      setChildren(this.#count, [icon(ICONS.tick), h("span", { class: "unseen" }, journey.met)]);
    }
    return left === 0;
  }
}
