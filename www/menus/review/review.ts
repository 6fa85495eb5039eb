import type { Praise, ShownLesson, Teaching } from "../../coach/protocol.ts";
import { type Child, h } from "../../util/dom.ts";
import type { Cell, ReviewBoard } from "../../wasm/index.ts";
import { boardPicture } from "../../widgets/board-picture.ts";
import type { Screen } from "../../widgets/dialog.ts";
import { field } from "../fields.ts";
import type { Needs } from "../services.ts";
import { type ShareNeeds, shareChallenge } from "../share.ts";
import { lessonWords, praiseWords } from "./words.ts";

type ReviewNeeds = ShareNeeds & Needs<"coach" | "announce" | "watch" | "button" | "palette">;

export interface ReviewActions {
  tryLesson(lesson: ShownLesson): void;
  openChart(): void;
}

/** Without the rows and the columns that have emptied, so that a late position is drawn larger. */
function trimmed(board: string[]): string[] {
  const rows = board.filter((row) => /\d/.test(row));
  const width = rows[rows.length - 1].replace(/\.+$/, "").length;
  return rows.map((row) => row.slice(0, width));
}

/** One good move and the lessons of a finished board. It keeps them, so that coming back is free. */
export class ReviewScreen implements Screen {
  readonly layout = "review";
  readonly save: string;

  readonly #needs: ReviewNeeds;
  readonly #board: ReviewBoard;
  readonly #actions: ReviewActions;
  #teaching: Teaching | undefined;
  #working: AbortController | undefined;

  constructor(needs: ReviewNeeds, board: ReviewBoard, actions: ReviewActions) {
    this.#needs = needs;
    this.#board = board;
    this.save = board.save;
    this.#actions = actions;
  }

  open(): void {
    this.#needs.dialog.push(this);
    if (!this.#teaching) this.#needs.watch(this.#workOut());
  }

  onClose(): void {
    this.#working?.abort();
  }

  draw(): { title: string; body: Child[] } {
    const text = this.#needs.words();
    const body = this.#teaching
      ? this.#results(this.#teaching)
      : [field(text.coach.looking, h("progress"))];
    return { title: text.review, body };
  }

  async #workOut(): Promise<void> {
    const { coach, dialog, announce, words } = this.#needs;
    this.#working = new AbortController();
    const { signal } = this.#working;
    const { link, hinted } = this.#board;
    const teaching = await coach
      .ask({ kind: "lessons", link, hinted }, { signal })
      .catch((error: unknown) => {
        if (dialog.screen === this) dialog.back();
        throw error;
      });
    if (!teaching) return;
    this.#teaching = teaching;
    if (dialog.screen !== this) return;
    dialog.refresh();
    const { praise, lessons } = teaching;
    const summary = words().coach.lessons(lessons.length);
    announce(praise ? `${praiseWords(praise, words())} ${summary}` : summary);
  }

  #results({ praise, lessons }: Teaching): Child[] {
    const { words, button } = this.#needs;
    const text = words();
    return [
      praise && this.#praiseCard(praise),
      h("h3", {}, text.coach.lessons(lessons.length)),
      ...lessons.map((lesson) => this.#lessonCard(lesson)),
      h(
        "div",
        { class: "choices" },
        button(text.coach.chart, this.#actions.openChart),
        button(text.choices.challenge, () => shareChallenge(this.#needs, this.save)),
      ),
    ];
  }

  #praiseCard(praise: Praise): HTMLElement {
    const text = this.#needs.words();
    return this.#card(praise.board, praise.cells, [
      h("p", { class: "cheer" }, text.coach.goodMove(praise.at + 1)),
      h("p", {}, praiseWords(praise, text)),
    ]);
  }

  #lessonCard(shown: ShownLesson): HTMLElement {
    const { words, button } = this.#needs;
    const { lesson, board } = shown;
    const text = words();
    const tryIt = (): void => this.#actions.tryLesson(shown);
    return this.#card(board, lesson.cells, [
      h("p", {}, lessonWords(lesson, text)),
      button(text.coach.tryMove(lesson.at + 1), tryIt, "primary"),
    ]);
  }

  #card(board: string[], lit: Cell[], words: Child[]): HTMLElement {
    const picture = boardPicture(trimmed(board), this.#needs.palette(), lit);
    return h("div", { class: "lesson plate" }, picture, h("div", {}, ...words));
  }
}
