import type { Guide } from "../play/play-view.ts";
import { focusedNear, h, setAttribute, setText } from "../util/dom.ts";
import type { Timer } from "../util/timers.ts";
import type { Cell, MoveReport } from "../wasm/index.ts";
import { ICONS, iconButton, nameButton, repeating } from "../widgets/icons.ts";
import type { Needs } from "./services.ts";

type ReplayNeeds = Needs<
  | "words"
  | "scene"
  | "send"
  | "subscribe"
  | "dialog"
  | "announce"
  | "nameOfCell"
  | "showGuide"
  | "timers"
  | "guard"
  | "button"
>;

const STEP_MS = 1100;
const DRAWINGS = {
  watch: ICONS.play,
  pause: "M8.5 5v14M15.5 5v14",
  stepBack: "M7 6v12M18 6v12l-8-6Z",
  stepOn: "M17 6v12M6 6v12l8-6Z",
};

/** A game to be watched. */
export interface Recording {
  link: string;
  /** So many of its moves are made already. */
  from: number;
  /** What the player did instead of the next. */
  played?: { cells: Cell[]; cost: number; isHinted: boolean };
}

/** Shows somebody else's moves on the board, with pause and step. */
export class Replay {
  readonly #needs: ReplayNeeds;
  readonly #recording: Recording;
  readonly #buttons: Record<
    "back" | "stepBack" | "watch" | "stepOn" | "practise",
    HTMLButtonElement
  >;
  readonly #controls: HTMLElement;
  #timer: Timer | undefined;

  constructor(needs: ReplayNeeds, recording: Recording, onLeave: () => void) {
    const { send, subscribe, guard, button, dialog } = needs;
    this.#needs = needs;
    this.#recording = recording;
    const step = (type: "stepBack" | "stepForward") => () => {
      this.pause();
      if (guard(() => send({ type }))) this.#announce();
    };
    this.#buttons = {
      back: iconButton(ICONS.back, "", () => guard(onLeave)),
      stepBack: repeating(iconButton(DRAWINGS.stepBack, "", step("stepBack"))),
      watch: iconButton(DRAWINGS.watch, "", () => (this.#timer ? this.pause() : this.watch())),
      stepOn: repeating(iconButton(DRAWINGS.stepOn, "", step("stepForward"))),
      practise: button("", () => send({ type: "practise" }), "primary"),
    };
    this.#controls = h("div", { class: "tools" }, ...Object.values(this.#buttons));
    send({ type: "replay", link: recording.link, played: recording.from });

    const shown = new AbortController();
    shown.signal.addEventListener("abort", () => this.#timer?.cancel());
    subscribe(({ type }) => type === "game" && shown.abort(), shown.signal);
    this.#show();
    // The board takes no keys in a replay.
    if (focusedNear(dialog.element)) this.#buttons.watch.focus({ preventScroll: true });
    this.#announce();
  }

  watch(): void {
    const { scene, send, guard, dialog } = this.#needs;
    if (!scene().view.offers.redo) return;
    const step = (): void => {
      const isWatched = !dialog.element.ownerDocument.hidden && !dialog.screen;
      const hasStepped = isWatched && guard(() => send({ type: "stepForward" }));
      if (!hasStepped || !scene().view.offers.redo) this.pause();
    };
    this.#timer = this.#needs.timers.every(STEP_MS, step);
    this.#show();
  }

  pause(): void {
    this.#timer?.cancel();
    this.#timer = undefined;
    this.#show();
  }

  #show(): void {
    this.#needs.guard(() => this.#needs.showGuide(() => this.#guide()));
  }

  /** Puts the outlines on the board into words. */
  #announce(): void {
    const { words, scene, announce, nameOfCell } = this.#needs;
    const text = words();
    const { caption, advised, played } = this.#guide();
    const sentences = [
      caption,
      advised.length > 0 && text.nextMove(nameOfCell(advised[0])),
      played.length > 0 && text.yourMove(nameOfCell(played[0])),
      text.scoreIs(scene().state.score),
    ];
    announce(sentences.filter(Boolean).join(" · "));
  }

  #guide(): Guide {
    const { words, scene } = this.#needs;
    const text = words();
    const { moves, rivalScore = 0 } = scene().state;
    const { offers } = scene().view;
    const { back, stepBack, watch, stepOn, practise } = this.#buttons;
    const action = this.#timer ? "pause" : "watch";
    nameButton(back, text.back);
    nameButton(stepBack, text.stepBack);
    nameButton(stepOn, text.stepOn);
    nameButton(watch, text[action]);
    watch.querySelector("path")?.setAttribute("d", DRAWINGS[action]);
    setText(practise, text.playFromHere);
    setAttribute(stepBack, "aria-disabled", !offers.undo);
    for (const onward of [watch, stepOn]) setAttribute(onward, "aria-disabled", !offers.redo);
    setAttribute(practise, "aria-disabled", !offers.practice);

    const ahead = scene().movesAhead;
    const played = moves === this.#recording.from ? this.#recording.played : undefined;
    // The rows that a pop makes due are moves too, and rise in the same step.
    const last = ahead.reduce(
      (sum, it) => sum + 1 + (it.kind === "pop" ? (it.rows ?? 0) : 0),
      moves,
    );
    const progress = offers.redo ? text.moveOf(moves + 1, last) : text.replayOver;
    const verdict =
      played &&
      (played.isHinted ? text.coach.hintedMove(moves + 1) : text.moveCost(moves + 1, played.cost));
    const itemOf = ({ kind }: MoveReport): string[] =>
      kind === "pop" || kind === "rise" ? [] : [text.items[kind]];
    const items = [...new Set(ahead.flatMap(itemOf))];
    const uses = items.length > 0 ? [text.coach.usesItems(items)] : [];
    return {
      caption: [verdict ?? progress, ...ahead.slice(0, 1).flatMap(itemOf)].join(" · "),
      aside: [played?.cost ? text.legend : text.lineEnds(rivalScore), ...uses].join(" · "),
      controls: this.#controls,
      advised: ahead[0]?.cells ?? [],
      played: played?.cost ? played.cells : [],
    };
  }
}
