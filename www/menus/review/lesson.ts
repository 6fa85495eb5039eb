import type { Attempt, ShownLesson } from "../../coach/protocol.ts";
import type { Guide } from "../../play/play-view.ts";
import { h, setText } from "../../util/dom.ts";
import type { Timer } from "../../util/timers.ts";
import type { GameEvent } from "../../wasm/messages.ts";
import { ICONS, iconButton, nameButton } from "../../widgets/icons.ts";
import type { Needs } from "../services.ts";
import { lessonWords, taskWords } from "./words.ts";

type LessonNeeds = Needs<
  | "words"
  | "scene"
  | "send"
  | "subscribe"
  | "archive"
  | "coach"
  | "dialog"
  | "announce"
  | "nameOfCell"
  | "showGuide"
  | "timers"
  | "guard"
  | "watch"
  | "button"
>;

const STEP_MS = 1700;

/** A lesson on the board. The player tries it with its stars lit, and may then watch the answer. */
export class LessonView {
  readonly #needs: LessonNeeds;
  readonly #shown: ShownLesson;
  readonly #buttons: Record<"back" | "again" | "onward", HTMLButtonElement>;
  readonly #controls: HTMLElement;
  readonly #life = new AbortController();
  /** The verdict on the position on screen, once it has come. */
  #attempt: Attempt | undefined;
  #judging: AbortController | undefined;
  #timer: Timer | undefined;
  /** Whether the game that is coming on screen is this lesson's. */
  #isSettingUp = false;

  constructor(needs: LessonNeeds, shown: ShownLesson, onLeave: () => void) {
    const { guard, button, subscribe } = needs;
    this.#needs = needs;
    this.#shown = shown;
    this.#buttons = {
      back: iconButton(ICONS.back, "", () => guard(onLeave)),
      again: iconButton(ICONS.again, "", () => guard(() => this.#startTry())),
      onward: button("", () => (this.#isOver ? onLeave() : this.#playAnswer()), "primary"),
    };
    this.#controls = h("div", { class: "tools lesson-tools" }, ...Object.values(this.#buttons));
    subscribe((event) => this.#onEvent(event), this.#life.signal);
    this.#startTry();
  }

  get #isAnswer(): boolean {
    return this.#needs.scene().role === "replay";
  }

  get #isOver(): boolean {
    return this.#isAnswer || this.#attempt?.progress === "solved";
  }

  #startTry(): void {
    this.#setUp(() => this.#needs.send({ type: "practise" }));
  }

  #playAnswer(): void {
    const { send, scene, guard, dialog } = this.#needs;
    const step = (): void => {
      if (dialog.element.ownerDocument.hidden || dialog.screen) return;
      const hasStepped = guard(() => send({ type: "stepForward" }));
      if (!hasStepped || !scene().view.offers.redo) this.#timer?.cancel();
    };
    this.#setUp(() => {
      this.#timer = this.#needs.timers.every(STEP_MS, step);
    });
  }

  /** Puts the lesson's first position on screen, as a replay, and then calls `begin`. */
  #setUp(begin: () => void): void {
    const { answer, lesson } = this.#shown;
    this.#timer?.cancel();
    this.#isSettingUp = true;
    this.#needs.send({ type: "replay", link: answer, played: lesson.at, isLesson: true });
    begin();
    this.#isSettingUp = false;
    this.#judging?.abort();
    this.#show({ progress: "trying", cells: lesson.cells, points: 0 });
  }

  #onEvent({ type, scene }: GameEvent): void {
    if (type === "game" && !this.#isSettingUp) {
      this.#timer?.cancel();
      this.#judging?.abort();
      this.#life.abort();
    } else if (type === "undo" && scene.state.moves < this.#shown.lesson.at) {
      this.#startTry();
    } else if (type === "move" || type === "undo") {
      this.#needs.watch(this.#judge());
    }
  }

  async #judge(): Promise<void> {
    this.#judging?.abort();
    this.#judging = new AbortController();
    // The stars have moved, and where to is not known yet.
    this.#show(this.#attempt && { ...this.#attempt, cells: [] }, { isSilent: true });
    const { signal } = this.#judging;
    const { archive, coach } = this.#needs;
    const { lesson } = this.#shown;
    const attempt = await coach.ask({ kind: "attempt", link: archive.link, lesson }, { signal });
    if (attempt) this.#needs.guard(() => this.#show(attempt));
  }

  #show(attempt: Attempt | undefined, { isSilent = false } = {}): void {
    const { showGuide, announce, nameOfCell, words } = this.#needs;
    this.#attempt = attempt;
    showGuide(() => this.#guide());
    if (isSilent) return;
    const { aside, caption, advised, lit = [] } = this.#guide();
    const next = advised.length > 0 && words().nextMove(nameOfCell(advised[0]));
    const first = lit.length > 0 && words().coach.firstLit(nameOfCell(lit[0]));
    announce([caption, aside, next || first].filter(Boolean).join(" · "));
  }

  #guide(): Guide {
    const { words, scene } = this.#needs;
    const text = words();
    const { lesson } = this.#shown;
    const { back, again, onward } = this.#buttons;
    nameButton(back, text.back);
    nameButton(again, text.choices.tryAgain);
    setText(onward, this.#isOver ? text.coach.done : text.coach.showMe);
    const { progress = "trying", cells = [], points = 0 } = this.#attempt ?? {};
    const guide = {
      controls: this.#controls,
      played: [],
      lit: progress === "solved" || progress === "missed" ? [] : cells,
    };
    if (!this.#isAnswer) {
      const { selection, selectionPoints } = scene().state;
      const isChoosing = selection.length > 0 && guide.lit.length > 0;
      const verdict =
        progress === "solved" ? text.coach.solved(points) : text.coach.progress[progress];
      return {
        ...guide,
        aside: taskWords(lesson, text),
        caption: isChoosing ? text.preview(selection.length, selectionPoints) : verdict,
        advised: scene().hand.hint?.cells ?? [],
      };
    }
    const [next] = scene().movesAhead;
    const made = Math.max(0, scene().state.moves - lesson.at);
    return {
      ...guide,
      aside: lessonWords(lesson, text, true),
      caption: next
        ? text.coach.popOf(made + 1, lesson.moves.length)
        : text.coach.gained(lesson.gain),
      advised: next?.cells ?? [],
    };
  }
}
