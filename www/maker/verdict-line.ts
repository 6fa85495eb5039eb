import type { Assessment } from "../coach/protocol.ts";
import { h, setChildren, setText } from "../util/dom.ts";
import { ICONS, icon } from "../widgets/icons.ts";
import { DRAWINGS } from "./icons.ts";
import type { MakerNeeds } from "./services.ts";
import { type Standing, verdictWords } from "./verdict-words.ts";
import type { Workbench } from "./workbench.ts";

const SIGNS: Record<Standing, string> = {
  blank: ICONS.brush,
  flawed: ICONS.brush,
  thinking: DRAWINGS.dots,
  won: ICONS.tick,
  lost: ICONS.close,
  open: DRAWINGS.question,
};
const FLAMES: Record<NonNullable<Assessment["difficulty"]>, number> = {
  easy: 1,
  medium: 2,
  hard: 3,
  expert: 4,
};

/** So many stars, as a sign for the score that earns them. */
export function markSign(stars: number): HTMLElement {
  const icons = Array.from({ length: stars }, () => icon(ICONS.star));
  return h("span", { class: "mark-sign" }, ...icons);
}

/** Whether the level can be won, how hard it is and its marks. */
export class VerdictLine {
  readonly element = h("div", { class: "verdict-line" });
  standing: Standing = "thinking";

  readonly #needs: MakerNeeds;
  readonly #bench: Workbench;
  #shown = "";

  constructor(needs: MakerNeeds, bench: Workbench) {
    this.#needs = needs;
    this.#bench = bench;
  }

  show(): void {
    const { standing, headline, detail } = verdictWords(this.#needs, this.#bench);
    const { view, advice } = this.#bench;
    const verdict = standing === "won" ? advice.verdict : undefined;
    const marks = verdict && (view.marks ?? verdict.marks);
    const shown = JSON.stringify([headline, detail, marks]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.standing = standing;
    this.element.dataset.standing = standing;
    const heat = verdict?.difficulty ? FLAMES[verdict.difficulty] : 0;
    const flames = Object.values(FLAMES).map((place) =>
      h("i", { class: place <= heat && "lit" }, icon(ICONS.flame)),
    );
    setChildren(this.element, [
      h("span", { class: "seal" }, icon(SIGNS[standing])),
      h("strong", {}, headline),
      h("p", {}, heat > 0 && h("span", { class: "flames" }, ...flames), detail),
      marks && this.#marks(marks),
    ]);
  }

  #marks([second, third]: [number, number]): HTMLElement {
    const text = this.#needs.words();
    return h(
      "div",
      { class: "proposed", role: "img", "aria-label": text.journey.marks(second, third) },
      markSign(2),
      text.number(second),
      markSign(3),
      text.number(third),
    );
  }
}

/** Tells a screen reader each verdict once, and nothing of the thinking in between. */
export function verdictSpeaker(needs: MakerNeeds, bench: Workbench): [HTMLElement, () => void] {
  const status = h("p", { class: "unseen", role: "status" });
  const speak = (): void => {
    const { standing, headline, detail } = verdictWords(needs, bench);
    setText(status, standing === "thinking" || !detail ? "" : `${headline} · ${detail}`);
  };
  return [status, speak];
}
