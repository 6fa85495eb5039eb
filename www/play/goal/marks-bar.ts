import type { Strings } from "../../i18n/en.ts";
import { h, setAttribute, setText } from "../../util/dom.ts";
import type { GoalCard } from "../../wasm/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";

/** Where the second star stands on the bar. Marks are often close, so each stretch has its own scale. */
const SECOND_STAR_AT = 0.6;

/** The score's way to a level's stars: the first for the goal, and one for each mark. */
export class MarksBar {
  readonly #fill = h("span", { class: "fill" });
  readonly #figures = [h("small"), h("small"), h("small")];
  readonly #stars = this.#figures.map((figure) =>
    h("span", { class: "mark" }, icon(ICONS.star), figure),
  );
  readonly element = h(
    "div",
    { class: "marks", role: "img" },
    h("span", { class: "bar" }, this.#fill),
    ...this.#stars,
  );

  render(
    { marks, mostStars }: Pick<GoalCard, "marks" | "mostStars">,
    { journey, number }: Strings,
  ): void {
    this.element.hidden = !marks;
    if (!marks) return;
    setAttribute(this.element, "aria-label", journey.marks(...marks));
    [journey.goal, ...marks.map(number)].forEach((figure, place) => {
      setText(this.#figures[place], figure);
      this.#stars[place].style.left = `${[0, SECOND_STAR_AT, 1][place] * 100}%`;
      this.#stars[place].classList.toggle("barred", place >= mostStars);
    });
  }

  /** `score` is the one on show, and a star lights when that has reached it. */
  roll(
    { marks, stars }: Pick<GoalCard, "marks" | "stars">,
    score: number,
    isGoalMet: boolean,
  ): void {
    if (!marks) return;
    const [second, third] = marks;
    const progress =
      score < second
        ? (SECOND_STAR_AT * score) / second
        : SECOND_STAR_AT + (1 - SECOND_STAR_AT) * Math.min(1, (score - second) / (third - second));
    this.#fill.classList.toggle("unearned", !isGoalMet);
    this.#fill.style.translate = `${(progress - 1) * 100}%`;
    [0, second, third].forEach((mark, place) => {
      this.#stars[place].classList.toggle("lit", isGoalMet && place < stars && score >= mark);
    });
  }
}
