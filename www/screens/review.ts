import type { ReviewReport } from "../coach/protocol.ts";
import type { Screen } from "../ui/dialog.ts";
import { type Child, h, setText } from "../util/dom.ts";
import { borrow, Game } from "../wasm/index.ts";
import { chart } from "./chart.ts";
import { field } from "./fields.ts";
import type { Lesson } from "./replay.ts";
import type { Needs } from "./services.ts";
import { type ShareNeeds, shareChallenge } from "./share.ts";

type ReviewNeeds = ShareNeeds & Needs<"announce" | "watch" | "button">;

/** The review of one finished board. It keeps its report, so that coming back to it is free. */
export class ReviewScreen implements Screen {
  readonly save: string;

  readonly #needs: ReviewNeeds;
  readonly #onPick: (lesson: Lesson) => void;
  readonly #progress = h("progress", { value: 0 });
  #report: ReviewReport | undefined;
  #working: AbortController | undefined;
  #place = 0;

  constructor(needs: ReviewNeeds, save: string, onPick: (lesson: Lesson) => void) {
    this.#needs = needs;
    this.save = save;
    this.#onPick = onPick;
  }

  open(): void {
    this.#needs.dialog.push(this);
    if (!this.#report) this.#needs.watch(this.#workOut());
  }

  onClose(): void {
    this.#working?.abort();
  }

  draw(): { title: string; body: Child[] } {
    const { words, button, dialog } = this.#needs;
    const text = words();
    const waiting = [
      field(text.reviewing, this.#progress),
      button(text.cancel, () => dialog.back()),
    ];
    return { title: text.review, body: this.#report ? this.#results(this.#report) : waiting };
  }

  async #workOut(): Promise<void> {
    const { archive, dialog, announce } = this.#needs;
    this.#working = new AbortController();
    this.#progress.value = 0;
    const onProgress = (share: number): void => {
      if (share !== this.#progress.value) this.#progress.value = share;
    };
    const { signal } = this.#working;
    const report = await archive
      .review(this.save, { signal, onProgress })
      .catch((error: unknown) => {
        if (dialog.screen === this) dialog.back();
        throw error;
      });
    if (!report) return;
    this.#report = report;
    if (dialog.screen !== this) return;
    // From the title, so that a key meant for Cancel does not press what takes its place.
    if (dialog.element.matches(":focus-within")) dialog.focus();
    dialog.refresh();
    announce(this.#summary(report));
  }

  #summary({ turns }: ReviewReport): string {
    return this.#needs.words().yourScore(turns[turns.length - 1].reachable, turns[0].reachable);
  }

  #results(report: ReviewReport): Child[] {
    const { words, button, guard } = this.#needs;
    const { turns, costliest } = report;
    const text = words();
    const reachable = turns.map((turn) => turn.reachable);
    const pick = (place: number): void => guard(() => this.#pick(place, report));
    const describe = (place: number): string => text.moveCost(place + 1, turns[place].cost);

    const slider = h("input", { type: "range", min: 0, max: turns.length - 2, value: this.#place });
    const show = button("", () => pick(this.#place));
    const follow = (): void => {
      this.#place = slider.valueAsNumber;
      slider.setAttribute("aria-valuetext", describe(this.#place));
      setText(show, `${text.showMove} · ${describe(this.#place)}`);
    };
    slider.oninput = follow;
    follow();

    return [
      h("p", { class: "cheer centred" }, this.#summary(report)),
      chart(text.chart, reachable, costliest, pick),
      h("p", { class: "quiet centred", "aria-hidden": "true" }, text.chart),
      h("h3", {}, costliest.length > 0 ? text.costliest : text.flawless),
      h(
        "div",
        { class: "modes" },
        ...costliest.map((place) => button(describe(place), () => pick(place))),
      ),
      field(text.anyMove, slider),
      show,
      button(text.choices.challenge, () => shareChallenge(this.#needs, this.save), "plain"),
    ];
  }

  #pick(place: number, { turns }: ReviewReport): void {
    this.#place = place;
    const { better, cost } = turns[place];
    const cells = borrow(
      Game.restore(this.save),
      (game) => game.history()[place].move?.cells ?? [],
    );
    this.#onPick({ link: better, from: place, played: { cells, cost } });
  }
}
