import { Feedback } from "../audio/feedback.ts";
import { Coach } from "../coach/coach.ts";
import { Core } from "../game/core.ts";
import { type GameEvent, isNewPosition } from "../game/messages.ts";
import type { Strings } from "../i18n/en.ts";
import { Input } from "../input/input.ts";
import type { InstallOffer } from "../menus/install.ts";
import type { Menus } from "../menus/menus.ts";
import type { Services } from "../menus/services.ts";
import { endingScreen, LOSSES } from "../play/ending/ending.ts";
import { lastChanceScreen } from "../play/ending/last-chance.ts";
import { lastChanceOf } from "../play/ending/offers.ts";
import { hideForbidden, type Intent, isAllowed } from "../play/intents.ts";
import { asSentences, narrate } from "../play/narrator.ts";
import { PlayView } from "../play/play-view.ts";
import type { Settings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { isFirstTime } from "../storage/tips.ts";
import { noteScore } from "../storage/trend.ts";
import { today } from "../util/calendar.ts";
import { button, focusedNear, h } from "../util/dom.ts";
import { loadChunk } from "../util/load-chunk.ts";
import { once } from "../util/once.ts";
import type { Choice } from "../wasm/index.ts";
import { codedError, isProblem, type Problem } from "../wasm/problem.ts";
import { Dialog } from "../widgets/dialog.ts";
import type { Notices } from "../widgets/notices.ts";
import { fire, fireForMove } from "./events.ts";
import { Faults } from "./faults.ts";
import type { Preferences } from "./preferences.ts";
import { problemNotice, troubleNotice } from "./problem-notices.ts";

/** What the element provides. All of it outlives an `App`. */
export interface Host {
  element: HTMLElement;
  store: Store;
  preferences: Preferences;
  notices: Notices;
  sky: HTMLElement;
  changeSettings(changes: Partial<Settings>): void;
  chooseLanguage(language: Settings["language"]): Promise<void>;
  /** The engine has failed, and this `App` is beyond use. */
  onCrash(error: unknown): void;
}

/**
 * One running game, until `lifetime` aborts. It wires the parts together: their intents go to the
 * core, and the core's events go to them. No part knows of it.
 */
export class App {
  readonly core: Core;
  readonly faults: Faults;

  readonly #host: Host;
  readonly #services: Services;
  readonly #view: PlayView;
  readonly #dialog: Dialog;
  readonly #feedback: Feedback;
  readonly #input: Input;
  readonly #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  readonly #menus = once(() => this.#loadMenus());
  #loadedMenus: Menus | undefined;
  #hasMissedMenus = false;
  /** Whether the player has turned down the last chance that this position offers. */
  #hasDeclined = false;
  #reportedDepth: number | undefined;

  constructor(host: Host, lifetime: AbortSignal) {
    const { preferences: look, notices, store } = host;
    this.#host = host;
    const onProblem = (problem: Problem): void => notices.add(problemNotice(problem, store));
    this.faults = new Faults({ onProblem, onCrash: (error) => host.onCrash(error) }, lifetime);
    this.core = new Core({ store, coach: new Coach(lifetime), onError: this.faults.handle });
    this.#feedback = new Feedback({
      isMuted: () => look.isMuted,
      wantsVibration: () => look.settings.vibration === "on",
      onNoSound: () => notices.add({ words: (text) => text.noSound, isPassing: true }),
      lifetime,
    });
    this.#dialog = new Dialog(
      () => look.text,
      (isOpen, hadFocus) => this.faults.guard(() => this.#onDialog(isOpen, hadFocus)),
    );
    this.#services = this.#makeServices();
    this.#view = new PlayView({
      ...this.#services,
      animation: this.core.animation,
      sky: host.sky,
      onFrame: ({ cues }, elapsedMs) => this.#feedback.follow(cues, elapsedMs),
      onFocusLost: () => this.focus(),
      lifetime,
    });
    this.#view.overlay(this.#dialog.element, notices.element, this.#announcer);
    hideForbidden(this.element, look);
    this.#input = this.#listenToPlayer(lifetime);
    this.core.subscribe((event) => this.#onEvent(event), lifetime);
    lifetime.addEventListener("abort", () => this.#dialog.close());
  }

  get element(): HTMLElement {
    return this.#view.element;
  }

  /** The seed that the page has set, which a new game keeps. */
  get pinnedSeed(): string | undefined {
    return this.#host.element.getAttribute("seed") ?? undefined;
  }

  /** How many screens, replays and practices lie over the player's own game. */
  get depth(): number {
    if (this.core.scene.role === "own") return this.#dialog.depth;
    return this.#dialog.depth + 1 + (this.#loadedMenus?.waitingCount ?? 0);
  }

  /** Closes the topmost of them, and returns whether there was one. */
  back(): boolean {
    if (this.depth === 0) return false;
    if (this.#dialog.depth > 0) this.#dialog.back();
    else this.#choose({ kind: "leave" });
    return true;
  }

  focus(): void {
    if (this.#dialog.screen) this.#dialog.focus();
    else this.#view.stage.grid.element.focus({ preventScroll: true });
  }

  /** Call when the language, the theme or a setting has changed. */
  restyle(): void {
    this.#feedback.refresh();
    const { preferences } = this.#host;
    hideForbidden(this.element, preferences);
    // An item in hand would outlast its button.
    if (!preferences.allows("items") && this.core.scene?.hand.armed)
      this.core.send({ type: "letGo" });
    this.#view.restyle();
    this.#dialog.refresh();
  }

  offerInstall(offer: InstallOffer): void {
    this.#withMenus((menus) => menus.offerInstall(offer));
  }

  /** Tells the player of stored data that could not be read. */
  reportTroubles(): void {
    for (const problem of this.#host.store.troubles.splice(0)) {
      this.#host.notices.add(troubleNotice(problem));
    }
  }

  #listenToPlayer(lifetime: AbortSignal): Input {
    const view = this.#view;
    // No timer waits for midnight: the date is checked whenever the player comes back.
    const checkDate = (): void => this.#act({ type: "checkDate" });
    document.addEventListener("visibilitychange", checkDate, { signal: lifetime });
    addEventListener("focus", checkDate, { signal: lifetime });
    const input = new Input({
      root: view.element,
      grid: view.stage.grid,
      moveCursor: (cell) => view.stage.moveCursor(cell),
      hover: (spot) => this.faults.guard(() => view.hover(spot)),
      scene: () => this.core.scene,
      hasDialog: () => this.#dialog.screen !== undefined,
      popsAtOnce: () => this.#host.preferences.settings.taps === "one",
      focus: () => this.focus(),
      onGesture: () => this.#feedback.onGesture(),
      act: this.#act,
      lifetime,
    });
    // After the input's own listeners, so that a press which brings a new board does nothing on it.
    for (const type of ["pointerdown", "keyup"]) {
      view.element.addEventListener(type, () => this.#act({ type: "checkDate", isPlaying: true }), {
        signal: lifetime,
      });
    }
    return input;
  }

  readonly #act = (intent: Intent): void =>
    this.faults.guard(() => {
      if (!isAllowed(intent, this.#host.preferences)) return;
      switch (intent.type) {
        case "toggleMenu":
          return this.#toggleMenu();
        case "toggleMute":
          return this.#host.changeSettings({
            sound: this.#host.preferences.isMuted ? "on" : "off",
          });
        case "escape":
          return this.#escape();
        case "choose":
          return this.#choose(intent.choice);
        case "askForHint":
          // A lesson has its own answer, which a hint for the whole board would contradict.
          return void (this.#view.isGuided || this.core.send(intent));
        default:
          this.core.send(intent);
          // A press may have hurried the animation, which is no event.
          if (intent.type === "press" || intent.type === "skipAhead") this.#view.wake();
          // An item in hand is for a star.
          if (
            (intent.type === "takeItem" || intent.type === "dipBrush") &&
            this.core.scene.hand.armed &&
            focusedNear(this.element)
          )
            this.focus();
      }
    });

  #toggleMenu(): void {
    const { screen } = this.#dialog;
    if (screen && !screen.isFinal) this.#dialog.close();
    else this.#withMenus((menus) => menus.menu());
  }

  /** One step back: out of a screen, the hand, or a replay. With nowhere to go, the menu. */
  #escape(): void {
    const { screen } = this.#dialog;
    if (screen && !screen.isFinal) this.#dialog.back();
    else if (!screen && this.core.send({ type: "letGo" })) return;
    else if (this.core.scene.role === "own") this.#act({ type: "toggleMenu" });
    else this.#choose({ kind: "leave" });
  }

  #choose(choice: Choice): void {
    const { core } = this;
    switch (choice.kind) {
      case "restart":
      case "tryAgain":
        return void core.send({ type: "restart", pinnedSeed: this.pinnedSeed });
      case "sameDeal":
        return void core.send({ type: "restart", pinnedSeed: core.scene.state.seed });
      case "retry":
      case "undo":
        return void core.send({ type: choice.kind });
      case "open":
        return void core.send({ type: "open", options: { mode: choice.mode } });
      case "today":
        return void core.send({ type: "open", options: { date: today() } });
      default:
        this.#withMenus((menus) => menus.choose(choice));
    }
  }

  #onEvent(event: GameEvent): void {
    const { type, scene } = event;
    const host = this.#host;
    const dialog = this.#dialog;
    if (type === "game" || (isNewPosition(type) && dialog.screen?.isFinal)) dialog.close();
    if (isNewPosition(type)) {
      host.notices.clearPassing();
      this.#hasDeclined = false;
    }
    this.#view.show(event);
    if (type === "game" || type === "level" || type === "rescue") this.#input.onNewScene("board");
    if (type === "level" && scene.state.level === 2) this.#offerOneTap();
    if (type === "game") this.#reportDepth();
    if (type === "standing") dialog.screen?.update?.();
    if (type === "question") this.#withMenus((menus) => menus.confirmHelp(event.command));
    if (type === "todayWaits") this.#offerToday();
    if (type === "ending" && scene.ending) {
      const kind = LOSSES.includes(scene.ending.title) ? "game-over" : "finished";
      if (!lastChanceOf(scene, host.preferences)) this.#feedback.play({ kind });
      this.#showEnding();
    }
    this.reportTroubles();
    this.#view.withWords(() => this.#narrate(event));

    if (type !== "move" || !scene.lastMove || scene.role !== "own") return;
    if (host.preferences.settings.firstCue === "due") host.changeSettings({ firstCue: "seen" });
    const { countsAsItGoes, hasPlayedOut } = scene.view;
    if (countsAsItGoes && hasPlayedOut && !scene.state.assisted) noteScore(host.store, scene.state);
    // Last, because a listener may do anything, even remove the element.
    fireForMove(host.element, scene.lastMove, scene.state, () => this.core.archive.save);
  }

  #narrate(event: GameEvent): void {
    // A game that loads with its page must not speak over that page.
    if (event.type === "game" && !this.#feedback.hasBeenTouched) return;
    const { stage, goal } = this.#view;
    const words = narrate(event, this.#host.preferences, (cell) => stage.grid.nameOf(cell));
    if (words) this.#announce(asSentences([words, goal.describe(event.scene)]));
  }

  #onDialog(isOpen: boolean, hadFocus: boolean): void {
    this.#view.setCovered(isOpen);
    this.#input.onNewScene(isOpen ? "dialog" : "familiar");
    if (!isOpen && hadFocus) this.focus();
    this.reportTroubles();
    // An ending that was due behind another screen.
    if (!isOpen) this.#showEnding();
    this.#reportDepth();
  }

  #reportDepth(): void {
    // One step may close several screens and open others: only where it ends is of interest.
    queueMicrotask(() =>
      this.faults.guard(() => {
        const { depth } = this;
        if (depth === this.#reportedDepth) return;
        this.#reportedDepth = depth;
        fire(this.#host.element, "depth", { depth });
      }),
    );
  }

  #offerToday(): void {
    // An ending offers today's board itself, once it is drawn again.
    if (this.#dialog.screen?.isFinal) {
      this.#dialog.refresh();
      this.#input.onNewScene("dialog");
    }
    if (this.core.scene.state.status !== "playing" || !this.#host.preferences.allows("menu"))
      return;
    const run = (): void => this.#act({ type: "choose", choice: { kind: "today" } });
    const action = { label: (text: Strings) => text.choices.today, run };
    this.#host.notices.add({ words: (text) => text.todayWaits, action, isPassing: true });
  }

  #offerOneTap(): void {
    const { preferences, store, notices } = this.#host;
    // Without the menu there would be no way back.
    const isOfUse = preferences.settings.taps === "two" && preferences.allows("menu");
    if (!isOfUse || !isFirstTime(store, "oneTap")) return;
    const run = (): void => {
      notices.clearPassing();
      this.#host.changeSettings({ taps: "one" });
      this.focus();
    };
    const action = { label: (text: Strings) => text.yes, run };
    notices.add({ words: (text) => text.offerOneTap, action, isPassing: true });
  }

  #showEnding(): void {
    const { scene } = this.core;
    if (!scene.ending || this.#dialog.screen || this.#view.isGuided) return;
    const item = !this.#hasDeclined && lastChanceOf(scene, this.#host.preferences);
    if (item) this.#dialog.push(lastChanceScreen(item, this.#services, () => this.#decline()));
    else this.#dialog.push(endingScreen(scene.ending, this.#services));
  }

  #decline(): void {
    this.#hasDeclined = true;
    this.#feedback.play({ kind: "game-over" });
    // The ending is due behind it.
    this.#dialog.close();
  }

  readonly #announce = (words: string): void => {
    // A new node, so that the same words twice are spoken twice.
    this.#announcer.replaceChildren(h("p", {}, words));
  };

  /** Runs `use` once the menus have loaded. */
  #withMenus(use: (menus: Menus) => void): void {
    this.#view.setWaiting(!this.#loadedMenus);
    const loading = this.#menus().finally(() => this.#view.setWaiting(false));
    this.faults.watch(loading.then((menus) => this.faults.guard(() => use(menus))));
  }

  async #loadMenus(): Promise<Menus> {
    const { Menus } = await loadChunk(() => import("../menus/menus.ts")).catch((cause: unknown) => {
      this.#hasMissedMenus = true;
      throw isProblem(cause)
        ? cause
        : codedError("load", `the menus could not be loaded: ${cause}`);
    });
    // Word of an earlier failure is out of date.
    if (this.#hasMissedMenus) this.#host.notices.clearPassing();
    this.#loadedMenus = new Menus(this.#services);
    return this.#loadedMenus;
  }

  #makeServices(): Services {
    const { core } = this;
    const { element, preferences, store, notices } = this.#host;
    const { guard, watch } = this.faults;
    return {
      words: () => preferences.text,
      look: preferences,
      changeSettings: (changes) => this.#host.changeSettings(changes),
      chooseLanguage: (language) => watch(this.#host.chooseLanguage(language)),
      scene: () => core.scene,
      archive: core.archive,
      act: this.#act,
      send: (command) => core.send(command),
      subscribe: (listener, until) => core.subscribe(listener, until),
      store,
      dialog: this.#dialog,
      notices,
      announce: this.#announce,
      palette: () => this.#view.stage.palette,
      nameOfCell: (cell) => this.#view.stage.grid.nameOf(cell),
      showGuide: (guideOf) => this.#view.showGuide(guideOf),
      guard,
      watch,
      button: (label, act, style) => button(label, () => guard(act), style),
      pinnedSeed: () => this.pinnedSeed,
      shareUrl: () => element.getAttribute("share-url") ?? undefined,
    };
  }
}
