import { h } from "../../util/dom.ts";
import type { Scene } from "../../wasm/index.ts";
import type { Needs } from "../services.ts";
import { MarksBar } from "./marks-bar.ts";

const ALL_STARS = 3;

/** The bar towards a day's second and third stars. The coach finds them while the player begins. */
export class DayMarks {
  readonly #bar = new MarksBar();
  /** In its place until the marks are known. */
  readonly #emptyBar = h("div", { class: "marks" }, h("span", { class: "bar" }));
  readonly element = h(
    "div",
    { class: "day-marks", hidden: true },
    this.#bar.element,
    this.#emptyBar,
  );

  readonly #needs: Needs<"words">;
  #marks: [number, number] | undefined;
  #score = 0;

  constructor(needs: Needs<"words">) {
    this.#needs = needs;
  }

  render({ view, dayMarks }: Scene): void {
    this.element.hidden = !view.marksDay;
    this.#marks = dayMarks;
    if (!view.marksDay) return;
    this.#emptyBar.hidden = this.#marks !== undefined;
    this.#bar.render({ marks: this.#marks, mostStars: ALL_STARS }, this.#needs.words());
    this.#fill();
  }

  /** Takes the score on show. */
  roll(score: number): void {
    if (score === this.#score) return;
    this.#score = score;
    this.#fill();
  }

  #fill(): void {
    this.#bar.roll({ marks: this.#marks, stars: ALL_STARS }, this.#score, true);
  }
}
