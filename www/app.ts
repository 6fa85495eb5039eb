import { Animator } from "./animator.ts";
import { Speaker } from "./audio/speaker.ts";
import { Coach } from "./coach/coach.ts";
import { Par } from "./coach/par.ts";
import { fireForMove } from "./events.ts";
import type { Strings } from "./i18n/en.ts";
import { explain } from "./i18n/language.ts";
import { listenForGestures } from "./input/gestures.ts";
import { pressCell, pressSpot } from "./input/press.ts";
import { once } from "./once.ts";
import { Play } from "./play.ts";
import type { Preferences } from "./preferences.ts";
import { codedError, isProblem } from "./problem.ts";
import type { Screens } from "./screens/screens.ts";
import { type Change, Session } from "./session.ts";
import { Stage } from "./stage.ts";
import type { Settings } from "./storage/settings.ts";
import type { Store } from "./storage/store.ts";
import { Dialog } from "./ui/dialog.ts";
import { button, type Child, focusedNear, h, setChildren } from "./ui/dom.ts";
import { invitingGroup } from "./ui/first-cue.ts";
import { Hud } from "./ui/hud.ts";
import { narrate } from "./ui/narrator.ts";
import type { Notices } from "./ui/notices.ts";
import { headingOf, Status } from "./ui/status.ts";
import { type ToolActions, Toolbar } from "./ui/toolbar.ts";
import { loadChunk } from "./util/load-chunk.ts";
import type { Cell, GameOptions } from "./wasm.ts";

/** What the element provides. All of it outlives an `App`. */
export interface Host {
  element: HTMLElement;
  store: Store;
  preferences: Preferences;
  notices: Notices;
  changeSettings(changes: Partial<Settings>): void;
  /** The engine or a canvas has failed, and this `App` is beyond use. */
  onCrash(error: unknown): void;
}

/** What a replay shows in place of the status lines and the tools. */
export interface Guide {
  caption: string;
  aside: string;
  controls: HTMLElement;
  advised: Cell[];
  played: Cell[];
}

/** Whatever runs a replay, until another game comes on screen. */
export interface Tutor {
  guide(): Guide;
  dismiss(): void;
}

/** One running game. It joins the session to what is seen and heard, until `lifetime` aborts. */
export class App {
  readonly element = h("div", { class: "app" });
  readonly host: Host;
  readonly lifetime: AbortSignal;
  readonly session: Session;
  readonly coach: Coach;
  readonly par: Par;
  readonly play: Play;
  readonly speaker: Speaker;
  readonly animator: Animator;
  readonly stage: Stage;
  readonly dialog: Dialog;
  readonly toolbar: Toolbar;
  readonly hud = new Hud(
    () => this.toggleMenu(),
    () => this.toggleMute(),
  );
  /** What the tool buttons and their keys do. */
  readonly tools: ToolActions = {
    undo: () => this.guard(() => this.#isUndoable() && this.play.undo()),
    redo: () => this.guard(() => this.play.redo()),
    hint: () => this.guard(() => this.report(this.play.askForHint())),
    takeItem: (item) => this.guard(() => this.play.takeItem(item)),
    dipBrush: (colour) => this.play.dipBrush(colour),
    zoom: () => this.stage.toggleZoom(),
    leave: () => this.leaveVisit(),
  };

  /** Of the board on screen. */
  groups: Cell[][] = [];
  /** The group that a newcomer is invited to pop. */
  invited: Cell[] = [];
  heading = "";
  tutor: Tutor | undefined;
  /** What the tutor last had to show. */
  guide: Guide | undefined;
  hasBeenTouched = false;

  readonly #status = new Status(() => this.withScreens((screens) => screens.review()));
  readonly #toolSlot = h("div", { class: "tool-slot" });
  readonly #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  readonly #screens = once(
    async () => new (await loadChunk(() => import("./screens/screens.ts"))).Screens(this),
  );

  constructor(host: Host, lifetime: AbortSignal) {
    this.host = host;
    this.lifetime = lifetime;
    this.session = new Session(host.store, (change) => this.#onChange(change));
    this.coach = new Coach(lifetime);
    this.par = new Par(this.coach, this.session.profile, () => this.#showPar());
    this.play = new Play(this.session, this.coach, () => this.render());
    this.speaker = new Speaker(
      () => host.notices.add({ words: (text) => text.noSound, isPassing: true }),
      lifetime,
    );
    this.animator = new Animator(this);
    this.toolbar = new Toolbar(this.tools);
    this.dialog = new Dialog(
      () => this.text,
      (isOpen, hadFocus) => this.#onDialog(isOpen, hadFocus),
    );
    this.stage = new Stage(
      this.element,
      {
        onPoint: (spot) => this.guard(() => pressSpot(this, spot)),
        onChoose: (cell) => this.guard(() => pressCell(this, cell)),
        onHover: (spot) => this.guard(() => this.animator.hover(spot)),
        onCanvasLost: () => host.onCrash(new Error("the canvas was lost")),
        onFit: () =>
          this.guard(() => {
            this.render();
            this.animator.redraw();
          }),
      },
      lifetime,
    );
    const { well, effects, probe } = this.stage;
    const parts = [
      this.hud.element,
      this.#status.element,
      well,
      this.#toolSlot,
      this.dialog.element,
    ];
    this.element.append(
      ...parts,
      host.notices.element,
      effects.canvas,
      probe.element,
      this.#announcer,
    );
    listenForGestures(this);
    lifetime.addEventListener("abort", () => this.#dismissTutor());
  }

  get preferences(): Preferences {
    return this.host.preferences;
  }

  get text(): Strings {
    return this.preferences.text;
  }

  /** Runs `act`. A problem is put to the player; any other error means that the engine is broken. */
  guard<T>(act: () => T): T | undefined {
    if (this.lifetime.aborted) return undefined;
    try {
      return act();
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  /** A button whose action is guarded. */
  button(label: Child, act: () => void, style?: string): HTMLButtonElement {
    return button(label, () => this.guard(act), style);
  }

  /** Guards work that goes on in the background. */
  report(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.#fail(error));
  }

  /** Runs `use` once the menus, which are not needed for the first pop, have loaded. */
  withScreens(use: (screens: Screens) => void): void {
    const loading = this.#screens().catch((cause: unknown) => {
      throw codedError("load", `the menus could not be loaded: ${cause}`);
    });
    this.report(loading.then((screens) => this.guard(() => use(screens))));
  }

  toggleMenu(): void {
    if (this.dialog.screen && !this.dialog.screen.isFinal) this.dialog.close();
    else this.withScreens((screens) => screens.menu());
  }

  toggleMute(): void {
    this.host.changeSettings({ sound: this.preferences.isMuted ? "on" : "off" });
  }

  /** The options for another game like the player's. A seed that the page set stays. */
  nextOptions(): GameOptions {
    this.session.leave();
    const { game, state } = this.session;
    const isPinned = state.seed === this.host.element.getAttribute("seed");
    return { ...game.options, date: state.date, seed: isPinned ? state.seed : undefined };
  }

  restart(): void {
    this.guard(() => this.session.start(this.nextOptions()));
  }

  leaveVisit(): void {
    this.withScreens((screens) => screens.leaveVisit());
  }

  focus(): void {
    if (this.dialog.screen) this.dialog.focus();
    else this.stage.grid.element.focus({ preventScroll: true });
  }

  announce(words: string): void {
    // A new node, so that the same words twice are spoken twice.
    this.#announcer.replaceChildren(h("p", {}, words));
  }

  /** Call when the language, the theme or a setting has changed. */
  restyle(): void {
    if (this.preferences.isCalm) this.stage.effects.clear();
    if (this.preferences.isMuted) this.speaker.close();
    this.#showBoard();
    this.stage.fit();
    this.dialog.refresh();
    this.render();
  }

  /** Brings the text and the buttons up to date, and asks for a frame. */
  render(): void {
    if (this.lifetime.aborted) return;
    const { session, text, play, stage, preferences } = this;
    const { state, visiting } = session;
    const hadFocus = focusedNear(this.element) !== null;
    const best = visiting ? undefined : session.best;
    this.heading = headingOf(this);
    this.guide = this.tutor?.guide();
    this.hud.render({ text, state, best, heading: this.heading, isMuted: preferences.isMuted });
    this.#status.render(this);
    const { armed, brushColour } = play;
    const isPractice = visiting === "practice";
    const { isZoomed, palette } = stage;
    this.toolbar.render({ text, state, armed, brushColour, isPractice, isZoomed, palette });
    const tools = this.guide?.controls ?? this.toolbar.element;
    if (this.#toolSlot.firstChild !== tools) setChildren(this.#toolSlot, [tools]);
    stage.grid.select(state.selection);
    if (hadFocus && !focusedNear(this.element)?.matches(":not([hidden])")) this.focus();
    this.animator.wake();
  }

  /** Tells the player of stored data that could not be read. */
  reportTroubles(): void {
    for (const problem of this.host.store.troubles.splice(0)) {
      this.host.notices.add({ words: (text) => text.setAside(explain(text, problem)) });
    }
  }

  /** Nothing that a player does during the sweep changes the result. */
  #isUndoable(): boolean {
    return this.session.state.status === "playing" || this.session.visiting === "practice";
  }

  #onChange(change: Change): void {
    const { session, play, host } = this;
    const { state, game, visiting } = session;
    const move = change === "move" ? game.lastMove : undefined;
    const isNewPosition = change !== "selection" && change !== "hint";
    if (change === "game") this.#dismissTutor();
    if (change === "game" || (isNewPosition && this.dialog.screen?.isFinal)) this.dialog.close();
    if (isNewPosition) {
      play.reset(change);
      host.notices.clearPassing();
      this.#showBoard();
    }
    if (isNewPosition && !visiting) this.report(this.par.follow(session, change));
    this.render();
    this.reportTroubles();

    if (change === "hint" && play.hint) this.#pointAt(play.hint.cells[0]);
    const words = narrate(this, change, move);
    if (words) this.announce(words);

    if (!move || visiting) return;
    if (this.preferences.settings.firstCue === "due") host.changeSettings({ firstCue: "seen" });
    // Last, because a listener may do anything, even remove the element.
    fireForMove(host.element, move, state);
  }

  #dismissTutor(): void {
    this.tutor?.dismiss();
    this.tutor = undefined;
  }

  #showBoard(): void {
    const { session, stage, text, preferences } = this;
    const { state, game } = session;
    const [columns, rows] = [state.board[0].length, state.board.length];
    game.reduceMotion(preferences.isCalm);
    this.groups = game.groups();
    const { firstCue, taps } = preferences.settings;
    const isNewcomer = firstCue === "due" && state.moves === 0 && !session.visiting;
    this.invited = isNewcomer ? invitingGroup(this.groups, columns, rows) : [];
    stage.banners.pointAt(this.invited[0], taps === "one" ? text.firstCueOneTap : text.firstCue);
    stage.setSize(columns, rows);
    stage.grid.describe(state, this.groups, text);
  }

  #showPar(): void {
    this.render();
    this.guard(() => this.dialog.screen?.update?.());
  }

  #pointAt(cell: Cell): void {
    const { stage } = this;
    // A newcomer must not be pointed at two groups at once.
    this.invited = [];
    stage.banners.pointAt(undefined, "");
    stage.grid.moveCursor(cell);
    stage.revealCursor();
  }

  #onDialog(isOpen: boolean, hadFocus: boolean): void {
    for (const covered of [this.#status.element, this.stage.well, this.#toolSlot]) {
      covered.inert = isOpen;
    }
    if (!isOpen && hadFocus) this.focus();
    this.reportTroubles();
    this.animator.wake();
  }

  #fail(error: unknown): void {
    if (this.lifetime.aborted) return;
    if (!isProblem(error)) {
      this.host.onCrash(error);
      return;
    }
    this.host.notices.add({ words: (text) => text.failed(explain(text, error)), isPassing: true });
  }
}
