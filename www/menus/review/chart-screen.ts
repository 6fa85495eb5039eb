import type { ReviewReport } from "../../coach/protocol.ts";
import { type Child, h, setText } from "../../util/dom.ts";
import { borrow, Game, type ReviewBoard } from "../../wasm/index.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { field } from "../fields.ts";
import type { Recording } from "../replay.ts";
import type { Needs } from "../services.ts";
import { chart } from "./chart.ts";
import { accountWords } from "./words.ts";

type ChartNeeds = Needs<"words" | "coach" | "dialog" | "guard" | "announce" | "watch" | "button">;

/** For experts: the coach's best score from each position of a finished board. It keeps its report, so that coming back to it is free. */
export class ChartScreen implements Screen {
  readonly #board: ReviewBoard;
  readonly #needs: ChartNeeds;
  readonly #onPick: (recording: Recording) => void;
  readonly #progress = h("progress", { value: 0 });
  #report: ReviewReport | undefined;
  #working: AbortController | undefined;
  #place = 0;

  constructor(needs: ChartNeeds, board: ReviewBoard, onPick: (recording: Recording) => void) {
    this.#needs = needs;
    this.#board = board;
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
    const { dialog, announce } = this.#needs;
    this.#working = new AbortController();
    this.#progress.value = 0;
    const onProgress = (share: number): void => {
      if (share !== this.#progress.value) this.#progress.value = share;
    };
    const { signal } = this.#working;
    const report = await this.#ask(signal, onProgress).catch((error: unknown) => {
      if (dialog.screen === this) dialog.back();
      throw error;
    });
    if (!report) return;
    this.#report = report;
    if (dialog.screen !== this) return;
    // From the title, so that a key meant for Cancel does not press what takes its place.
    if (dialog.element.matches(":focus-within")) dialog.focus();
    dialog.refresh();
    const { hints } = accountWords(report, this.#needs.words());
    announce([this.#summary(report), hints].filter(Boolean).join(" · "));
  }

  /** The chart starts from par's line, so that it never claims less. */
  async #ask(
    signal: AbortSignal,
    onProgress: (share: number) => void,
  ): Promise<ReviewReport | undefined> {
    const { coach } = this.#needs;
    const { board, rules, link, hinted } = this.#board;
    const par = await coach.ask({ kind: "line", board, rules, budget: "par" }, { signal });
    return (
      par && coach.ask({ kind: "review", link, hinted, par: par.moves }, { signal, onProgress })
    );
  }

  #summary({ turns }: ReviewReport): string {
    return this.#needs.words().yourScore(turns[turns.length - 1].reachable, turns[0].reachable);
  }

  #results(report: ReviewReport): Child[] {
    const { words, button, guard } = this.#needs;
    const { turns, costliest } = report;
    const text = words();
    const { heading, hints } = accountWords(report, text);
    const reachable = turns.map((turn) => turn.reachable);
    const pick = (place: number): void => guard(() => this.#pick(place, report));
    const describe = (place: number): string =>
      turns[place].isHinted
        ? text.coach.hintedMove(place + 1)
        : text.moveCost(place + 1, turns[place].cost);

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
      chart(text, reachable, costliest, pick),
      h("p", { class: "quiet centred", "aria-hidden": "true" }, text.chart),
      hints && h("p", { class: "centred" }, hints),
      h("h3", {}, heading),
      h(
        "div",
        { class: "counts costliest" },
        ...costliest.map((place) => button(describe(place), () => pick(place))),
      ),
      field(text.anyMove, slider),
      show,
    ];
  }

  #pick(place: number, { turns }: ReviewReport): void {
    this.#place = place;
    const { better, cost, isHinted } = turns[place];
    const cells = borrow(
      Game.restore(this.#board.save),
      (game) => game.history()[place].move?.cells ?? [],
    );
    this.#onPick({ link: better, from: place, played: { cells, cost, isHinted } });
  }
}
