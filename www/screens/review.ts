import type { App } from "../app.ts";
import { review, type Verdict } from "../coach/review.ts";
import type { Screen } from "../ui/dialog.ts";
import { button, type Child, h, setText } from "../ui/dom.ts";
import { borrow, Game, type Turn } from "../wasm.ts";
import { chart } from "./chart.ts";
import { field } from "./fields.ts";
import type { Lesson } from "./replay.ts";
import { shareChallenge } from "./share.ts";
import { wordsOf } from "./words.ts";

const COSTLIEST_SHOWN = 3;

/** The review of one finished board. It keeps its verdicts, so that coming back to it is free. */
export class ReviewScreen implements Screen {
  readonly save: string;

  readonly #app: App;
  readonly #onPick: (lesson: Lesson) => void;
  readonly #turns: Turn[];
  readonly #progress: HTMLProgressElement;
  #verdicts: Verdict[] | undefined;
  #working: AbortController | undefined;
  #place = 0;

  constructor(app: App, save: string, onPick: (lesson: Lesson) => void) {
    this.#app = app;
    this.save = save;
    this.#onPick = onPick;
    this.#turns = this.#withGame((game) => game.history());
    this.#progress = h("progress", { max: this.#turns.length, value: 0 });
  }

  open(): void {
    this.#app.dialog.push(this);
    if (!this.#verdicts) this.#app.report(this.#workOut());
  }

  onClose(): void {
    this.#working?.abort();
  }

  draw(): { title: string; body: Child[] } {
    const text = wordsOf(this.#app);
    const waiting = [
      field(text.reviewing, this.#progress),
      button(text.cancel, () => this.#app.dialog.back()),
    ];
    return { title: text.review, body: this.#verdicts ? this.#results(this.#verdicts) : waiting };
  }

  async #workOut(): Promise<void> {
    const app = this.#app;
    this.#working = new AbortController();
    this.#progress.value = 0;
    const onProgress = (done: number): void => {
      this.#progress.value = done;
    };
    const job = {
      turns: this.#turns,
      rules: this.#withGame((game) => game.state.rules),
      par: () => this.#withGame((game) => app.par.of(game)),
      signal: this.#working.signal,
      onProgress,
    };
    const verdicts = await review(app.coach, job).catch((error: unknown) => {
      if (app.dialog.screen === this) app.dialog.back();
      throw error;
    });
    if (!verdicts) return;
    this.#verdicts = verdicts;
    if (app.dialog.screen !== this) return;
    // From the title, so that a key meant for Cancel does not press what takes its place.
    if (app.dialog.element.matches(":focus-within")) app.dialog.focus();
    app.dialog.refresh();
    app.announce(this.#summary(verdicts));
  }

  #summary(verdicts: Verdict[]): string {
    const [best, own] = [verdicts[0], verdicts[verdicts.length - 1]];
    return wordsOf(this.#app).yourScore(own.reachable, best.reachable);
  }

  #results(verdicts: Verdict[]): Child[] {
    const app = this.#app;
    const text = wordsOf(app);
    const reachable = verdicts.map((verdict) => verdict.reachable);
    const costliest = [...verdicts.keys()]
      .filter((place) => verdicts[place].cost > 0)
      .sort((a, b) => verdicts[b].cost - verdicts[a].cost)
      .slice(0, COSTLIEST_SHOWN);
    const pick = (place: number): void => app.guard(() => this.#pick(place, verdicts[place]));
    const describe = (place: number): string => text.moveCost(place + 1, verdicts[place].cost);

    const slider = h("input", {
      type: "range",
      min: 0,
      max: verdicts.length - 2,
      value: this.#place,
    });
    const show = button("", () => pick(this.#place));
    const follow = (): void => {
      this.#place = slider.valueAsNumber;
      slider.setAttribute("aria-valuetext", describe(this.#place));
      setText(show, `${text.showMove} · ${describe(this.#place)}`);
    };
    slider.oninput = follow;
    follow();

    return [
      h("p", { class: "cheer centred" }, this.#summary(verdicts)),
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
      app.button(
        text.challengeFriend,
        () => this.#withGame((game) => shareChallenge(app, game)),
        "plain",
      ),
    ];
  }

  /** Hands over a game that stands at `place`, with the solver's line waiting to be redone. */
  #pick(place: number, { fork, line, cost }: Verdict): void {
    this.#place = place;
    const game = borrow(
      this.#withGame((played) => played.branch(fork)),
      (improved) => {
        for (const cell of line) {
          improved.tap(...cell);
          improved.tap(...cell);
        }
        return improved.branch(place);
      },
    );
    this.#onPick({ game, played: { cells: this.#turns[place].move?.cells ?? [], cost } });
  }

  #withGame<T>(use: (game: Game) => T): T {
    return borrow(Game.restore(this.save), use);
  }
}
