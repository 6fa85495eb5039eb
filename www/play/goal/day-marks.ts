import { h } from "../../util/dom.ts";
import { isProblem } from "../../wasm/problem.ts";
import type { Needs } from "../services.ts";
import { MarksBar } from "./marks-bar.ts";

export type DayMarksNeeds = Needs<"words" | "archive" | "watch">;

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

  readonly #needs: DayMarksNeeds;
  #date: string | undefined;
  #marks: [number, number] | undefined;
  /** The day that the coach is at work on, or has failed on. */
  #asked: string | undefined;
  #score = 0;

  constructor(needs: DayMarksNeeds) {
    this.#needs = needs;
  }

  /** With no date, it shows nothing. */
  render(date: string | undefined): void {
    this.element.hidden = !date;
    if (date !== this.#date) this.#marks = undefined;
    this.#date = date;
    if (!date) return;
    this.#marks ??= this.#needs.archive.marksOn(date);
    if (!this.#marks && this.#asked !== date) this.#needs.watch(this.#find(date));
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

  async #find(date: string): Promise<void> {
    this.#asked = date;
    try {
      await this.#needs.archive.awardStars({ date });
    } catch (error) {
      // The board can be played without its marks.
      if (isProblem(error)) return;
      throw error;
    }
    // Another search may have taken this one's place. The next move then asks again.
    if (this.#asked === date) this.#asked = undefined;
  }
}
