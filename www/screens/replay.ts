import type { App, Guide } from "../app.ts";
import { focusedNear, h, setAttribute, setText } from "../ui/dom.ts";
import { ICONS, iconButton, nameButton } from "../ui/icons.ts";
import { borrow, type Cell, Game, type Turn } from "../wasm.ts";
import { wordsOf } from "./words.ts";

const STEP_MS = 1100;
const DRAWINGS = {
  watch: "M8 5v14l11-7Z",
  pause: "M8.5 5v14M15.5 5v14",
  stepBack: "M7 6v12M18 6v12l-8-6Z",
  stepOn: "M17 6v12M6 6v12l8-6Z",
};

/** A game whose remaining moves wait to be redone. */
export interface Lesson {
  game: Game;
  /** What the player did instead of the first of them. */
  played?: { cells: Cell[]; cost: number };
}

/** Shows somebody else's moves on the board, with pause and step. */
export class Replay {
  readonly #app: App;
  readonly #lesson: Lesson;
  readonly #turns: Turn[];
  readonly #firstMove: number;
  readonly #buttons: Record<
    "back" | "stepBack" | "watch" | "stepOn" | "practise",
    HTMLButtonElement
  >;
  readonly #controls: HTMLElement;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(app: App, lesson: Lesson) {
    this.#app = app;
    this.#lesson = lesson;
    this.#firstMove = lesson.game.state.moves;
    this.#turns = borrow(Game.restore(lesson.game.save()), (whole) => {
      while (whole.redo());
      return whole.history();
    });
    const step = (move: () => boolean) => () => {
      this.pause();
      if (app.guard(move)) this.#announce();
    };
    this.#buttons = {
      back: iconButton(ICONS.back, "", () => app.leaveVisit()),
      stepBack: iconButton(
        DRAWINGS.stepBack,
        "",
        step(() => app.play.undo()),
      ),
      watch: iconButton(DRAWINGS.watch, "", () => (this.#timer ? this.pause() : this.watch())),
      stepOn: iconButton(
        DRAWINGS.stepOn,
        "",
        step(() => app.play.redo()),
      ),
      practise: app.button("", () => this.#practise(), "primary"),
    };
    this.#controls = h("div", { class: "tools" }, ...Object.values(this.#buttons));
    app.session.visit(lesson.game, "replay");
    app.tutor = { guide: () => this.#guide(), dismiss: () => clearInterval(this.#timer) };
    app.render();
    // The board takes no keys in a replay.
    if (focusedNear(app.element)) this.#buttons.watch.focus({ preventScroll: true });
    this.#announce();
  }

  watch(): void {
    const app = this.#app;
    if (!app.session.state.canRedo) return;
    const step = (): void => {
      const isWatched = !document.hidden && !app.dialog.screen;
      if (isWatched) app.guard(() => app.play.redo());
      if (!isWatched || !app.session.state.canRedo) this.pause();
    };
    this.#timer = setInterval(step, STEP_MS);
    app.render();
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#app.render();
  }

  #practise(): void {
    const { session, coach } = this.#app;
    if (session.state.status !== "playing") return;
    const rest = this.#turns.slice(session.state.moves).flatMap(({ move }) => move ?? []);
    session.visit(Game.restore(session.game.save()), "practice");
    // A hint should not fall short of the line that was just shown.
    if (rest.every(({ kind }) => kind === "pop")) {
      const { rivalScore = 0, boardScore } = session.state;
      const moves = rest.map(({ cells }) => cells[0]);
      coach.remember(session.state, { score: rivalScore - boardScore, moves });
    }
  }

  /** Puts the outlines on the board into words. */
  #announce(): void {
    const app = this.#app;
    const text = wordsOf(app);
    const { caption, advised, played } = this.#guide();
    const nameOf = ([cell]: Cell[]): string =>
      app.stage.grid.cellAt(cell).getAttribute("aria-label") ?? "";
    const sentences = [
      caption,
      advised.length > 0 && text.nextMove(nameOf(advised)),
      played.length > 0 && text.yourMove(nameOf(played)),
      text.scoreIs(app.session.state.score),
    ];
    app.announce(sentences.filter(Boolean).join(" · "));
  }

  #guide(): Guide {
    const text = wordsOf(this.#app);
    const { moves, status, canUndo, canRedo, rivalScore = 0 } = this.#app.session.state;
    const { back, stepBack, watch, stepOn, practise } = this.#buttons;
    const action = this.#timer ? "pause" : "watch";
    nameButton(back, text.back);
    nameButton(stepBack, text.stepBack);
    nameButton(stepOn, text.stepOn);
    nameButton(watch, text[action]);
    watch.querySelector("path")?.setAttribute("d", DRAWINGS[action]);
    setText(practise, text.playFromHere);
    setAttribute(stepBack, "aria-disabled", !canUndo);
    for (const onward of [watch, stepOn]) setAttribute(onward, "aria-disabled", !canRedo);
    setAttribute(practise, "aria-disabled", status !== "playing");

    const played = moves === this.#firstMove ? this.#lesson.played : undefined;
    const progress = canRedo ? text.moveOf(moves + 1, this.#turns.length - 1) : text.replayOver;
    return {
      caption: played ? text.moveCost(moves + 1, played.cost) : progress,
      aside: played?.cost ? text.legend : text.lineEnds(rivalScore),
      controls: this.#controls,
      advised: this.#turns[moves].move?.cells ?? [],
      played: played?.cost ? played.cells : [],
    };
  }
}
