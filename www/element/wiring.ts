import { Feedback } from "../audio/feedback.ts";
import { keepFieldKeys } from "../input/field-keys.ts";
import { Input } from "../input/input.ts";
import type { InstallOffer } from "../menus/install.ts";
import type { Menus } from "../menus/menus.ts";
import type { Services } from "../menus/services.ts";
import { endingScreen, LOSSES } from "../play/ending/ending.ts";
import { lastChanceScreen } from "../play/ending/last-chance.ts";
import { commandFor, hideForbidden, type Intent } from "../play/intents.ts";
import { asSentences, narrate, offerWords } from "../play/narrator.ts";
import { PlayView } from "../play/play-view.ts";
import { askPlayer } from "../play/question.ts";
import { celebrate } from "../play/sky/ceremony.ts";
import type { Store } from "../storage/store.ts";
import { msToMidnight } from "../util/calendar.ts";
import { button, focusedNear, h } from "../util/dom.ts";
import type { HostWindow } from "../util/host-window.ts";
import { loadChunk } from "../util/load-chunk.ts";
import { once } from "../util/once.ts";
import { type Timer, Timers } from "../util/timers.ts";
import type { Choice } from "../wasm/index.ts";
import { type GameEvent, isNewPosition } from "../wasm/messages.ts";
import { codedError, isProblem } from "../wasm/problem.ts";
import { Dialog } from "../widgets/dialog.ts";
import { CONTROLS } from "../widgets/look.ts";
import type { Notices } from "../widgets/notices.ts";
import type { Settings } from "../widgets/settings.ts";
import { fire } from "./events.ts";
import type { Faults } from "./faults.ts";
import { Freeze } from "./freeze.ts";
import type { Preferences } from "./preferences.ts";
import { troubleNotice } from "./problem-notices.ts";
import type { Session } from "./session.ts";
import { storageOf } from "./storage-key.ts";
import {
  isClearedAfterAWeek,
  movedInNotice,
  type SuggestionNeeds,
  suggestionNotice,
  todayNotice,
  unsavedNotice,
} from "./suggestions.ts";

/** What the element provides. All of it outlives a `Wiring`. */
export interface Host {
  element: HTMLElement;
  store: Store;
  preferences: Preferences;
  notices: Notices;
  sky: HTMLElement;
  hostWindow: HostWindow;
  changeSettings(changes: Partial<Settings>): void;
  chooseLanguage(language: Settings["language"]): Promise<void>;
}

/**
 * Wires the parts of one running game together, until `lifetime` aborts. Their intents go to the
 * session, and its events go to them. No part knows of it.
 */
export class Wiring {
  readonly session: Session;
  readonly faults: Faults;

  readonly #host: Host;
  readonly #services: Services;
  readonly #view: PlayView;
  readonly #dialog: Dialog;
  readonly #feedback: Feedback;
  readonly #timers: Timers;
  readonly #freeze: Freeze;
  #input!: Input;
  readonly #announcer = h("div", { class: "unseen", "aria-live": "polite" });
  readonly #menus = once(() => this.#loadMenus());
  #loadedMenus: Menus | undefined;
  /** An ending comes back after each menu, but is celebrated once. */
  #isEndingNew = false;
  #installOffer: InstallOffer | undefined;
  #midnight: Timer | undefined;
  #reportedDepth: number | undefined;

  /** It puts the game into `parent`. */
  constructor(
    host: Host,
    parent: Element,
    session: Session,
    faults: Faults,
    lifetime: AbortSignal,
  ) {
    const { preferences: look, notices, store, hostWindow } = host;
    this.#host = host;
    this.session = session;
    this.faults = faults;
    this.#timers = new Timers(hostWindow, lifetime);
    this.#feedback = new Feedback({
      isMuted: () => look.isMuted,
      wantsVibration: () => look.settings.vibration === "on",
      onNoSound: () => notices.add({ words: (text) => text.noSound, isPassing: true }),
      hostWindow,
      lifetime,
    });
    this.#dialog = new Dialog(
      () => look.text,
      (isOpen, hadFocus) => this.faults.guard(() => this.#onDialog(isOpen, hadFocus)),
    );
    this.#services = this.#makeServices();
    this.#view = new PlayView({
      ...this.#services,
      animation: session.app,
      sky: host.sky,
      onFrame: ({ cues }, elapsedMs) => this.#feedback.follow(cues, elapsedMs),
      onFocusLost: () => this.focus(),
      hostWindow,
      lifetime,
    });
    const overlay = h("div", { class: "overlay" }, this.#dialog.element, notices.element);
    this.#view.overlay(overlay, this.#announcer);
    parent.append(this.element);
    this.#freeze = new Freeze(this.element, lifetime);
    this.#configure();
    hostWindow.follow((view, stay) => {
      this.#input = this.#listenToPlayer(view, stay);
    }, lifetime);
    this.session.subscribe((event) => this.#onEvent(event), lifetime);
    store.whenUnsaved(() => notices.add(unsavedNotice(this.#suggestionNeeds)));
    if (store.isKept && look.allows("menu") && isClearedAfterAWeek()) {
      session.send({ type: "suggest", suggestion: "backup" });
    }
    lifetime.addEventListener("abort", () => {
      this.#dialog.close();
      this.#dialog.dropShelf();
    });
  }

  get element(): HTMLElement {
    return this.#view.element;
  }

  /** How many steps `back` can take. */
  get depth(): number {
    const screens = this.#dialog.depth + this.#dialog.shelfDepth;
    if (this.session.scene.role === "own") return screens;
    return screens + 1 + (this.#loadedMenus?.waitingCount ?? 0);
  }

  /** Leaves the topmost screen, replay, practice or picked game, and returns whether there was one. */
  back(): boolean {
    if (this.depth === 0) return false;
    if (this.#dialog.depth > 0) this.#dialog.back();
    else if (this.session.scene.role === "own") this.#dialog.unshelve();
    else this.#choose({ kind: "leave" });
    return true;
  }

  focus(): void {
    if (this.element.inert) this.#freeze.focusLater();
    else if (this.#dialog.screen) this.#dialog.focus();
    else this.#view.stage.grid.element.focus({ preventScroll: true });
  }

  /** Call when the language, the theme or a setting has changed. */
  restyle(): void {
    this.#feedback.refresh();
    this.#configure();
    this.#view.restyle();
    this.#dialog.refresh();
  }

  offerInstall(offer: InstallOffer): void {
    if (offer.kind !== "moved-in") {
      if (!this.#installOffer) this.session.send({ type: "suggest", suggestion: "install" });
      this.#installOffer = offer;
    } else if (this.session.app.records.boardsPlayed === 0) {
      this.#host.notices.add(movedInNotice(this.#suggestionNeeds));
    }
  }

  get #suggestionNeeds(): SuggestionNeeds {
    return {
      ...this.#services,
      withMenus: (use) => this.#withMenus(use),
      installOffer: () => this.#installOffer,
    };
  }

  #configure(): void {
    const look = this.#host.preferences;
    const controls = CONTROLS.filter((control) => look.allows(control));
    hideForbidden(this.element, look);
    this.session.send({ type: "configure", controls, isCalm: look.isCalm });
  }

  #checkDate(isPlaying: boolean): void {
    this.faults.guard(() => this.session.checkDate(isPlaying));
  }

  #watchForMidnight(): void {
    this.#midnight = this.#timers.after(msToMidnight(), () => {
      this.#watchForMidnight();
      this.#checkDate(true);
    });
  }

  #listenToPlayer(window: Window, lifetime: AbortSignal): Input {
    const view = this.#view;
    const checkDate = (): void => this.#checkDate(false);
    window.document.addEventListener("visibilitychange", checkDate, { signal: lifetime });
    window.addEventListener("focus", checkDate, { signal: lifetime });
    const reportSight = (): void =>
      void this.faults.guard(() =>
        this.session.send({ type: "hide", isHidden: window.document.hidden }),
      );
    window.document.addEventListener("visibilitychange", reportSight, { signal: lifetime });
    reportSight();
    const input = new Input({
      root: view.element,
      grid: view.stage.grid,
      moveCursor: (cell) => view.stage.moveCursor(cell),
      hover: (spot) => this.faults.guard(() => view.hover(spot)),
      scene: () => this.session.scene,
      hasDialog: () => this.#dialog.screen !== undefined,
      popsAtOnce: () => this.session.scene.popsAtOnce,
      focus: () => this.focus(),
      onGesture: () => this.#feedback.onGesture(),
      act: this.#act,
      lifetime,
    });
    keepFieldKeys(view.element, lifetime);
    // After the input's own listeners, so that a press which brings a new board does nothing on it.
    for (const type of ["pointerdown", "keyup"]) {
      view.element.addEventListener(type, () => this.#checkDate(true), { signal: lifetime });
    }
    return input;
  }

  readonly #act = (intent: Intent): void =>
    this.faults.guard(() => {
      const { preferences } = this.#host;
      switch (intent.type) {
        case "toggleMenu":
          return void (preferences.allows("menu") && this.#toggleMenu());
        case "toggleMute":
          if (!preferences.allows("sound")) return;
          return this.#host.changeSettings({ sound: preferences.isMuted ? "on" : "off" });
        case "escape":
          return this.#escape();
        case "choose":
          return this.#choose(intent.choice);
        default:
          this.session.send(intent);
          // A press may have hurried the animation, which is no event.
          if (intent.type === "press" || intent.type === "skipAhead") this.#view.wake();
          // An item in hand is for a star.
          if (
            (intent.type === "takeItem" || intent.type === "setBrushColour") &&
            this.session.scene.hand.armed &&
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
    else if (!screen && this.session.send({ type: "letGo" })) return;
    else if (this.session.scene.role === "own") this.#act({ type: "toggleMenu" });
    else this.#choose({ kind: "leave" });
  }

  #choose(choice: Choice): void {
    const command = commandFor(choice);
    if (command) this.session.send(command);
    else this.#withMenus((menus) => menus.choose(choice));
  }

  #onEvent(event: GameEvent): void {
    const { notices } = this.#host;
    if (event.type === "trouble") notices.add(troubleNotice(event.code));
    else if (event.type === "question") askPlayer(this.#services, event.question);
    else if (event.type === "pause") this.#onPause(event.scene.isPaused);
    else if (event.type === "pack") this.#withMenus((it) => it.showPack(event.key, event.news));
    else if (event.type === "todayWaits") this.#offerToday();
    else if (event.type === "suggestion") {
      notices.add(suggestionNotice(event.suggestion, this.#suggestionNeeds));
    } else if (!["data", "settings", "cover"].includes(event.type)) this.#show(event);
  }

  #onPause(isPaused: boolean): void {
    if (isPaused === this.element.inert) return;
    this.#timers.setPaused(isPaused);
    this.#feedback.setPaused(isPaused);
    // The frames stop after one more.
    this.#view.wake();
    if (isPaused) {
      this.#freeze.begin();
    } else {
      this.#freeze.end(() => this.focus());
      this.#input.onNewScene("familiar");
    }
  }

  #show(event: GameEvent): void {
    const { type, scene } = event;
    const dialog = this.#dialog;
    if (type === "game") dialog.shelve();
    else if (isNewPosition(type) && dialog.isOnEnding) dialog.close();
    if (isNewPosition(type)) this.#host.notices.clearPassing();
    this.#view.show(event);
    if (type === "game" || type === "level" || type === "rescue") this.#input.onNewScene("board");
    if (type === "game") this.#reportDepth();
    if (type === "standing") dialog.screen?.update?.();
    if (type === "ending" && scene.ending) {
      const kind = LOSSES.includes(scene.ending.title) ? "game-over" : "finished";
      if (!scene.view.offers.rescue) this.#feedback.play({ kind });
      this.#isEndingNew = true;
      // A last chance that has been turned down gives way to it.
      if (dialog.screen?.isFinal) dialog.close();
      else this.#showEnding();
    }
    this.#view.withWords(() => this.#narrate(event));
  }

  #narrate(event: GameEvent): void {
    // A game that loads with its page must not speak over that page.
    if (event.type === "game" && !this.#feedback.hasBeenTouched) return;
    const { stage, goal } = this.#view;
    const words = narrate(event, this.#host.preferences, (cell) => stage.grid.nameOf(cell));
    if (!words) return;
    const offer = offerWords(event.scene, this.#host.preferences.text);
    this.#announce(asSentences([words, goal.describe(event.scene), offer]));
  }

  #onDialog(isOpen: boolean, hadFocus: boolean): void {
    this.#view.setCovered(isOpen);
    this.#host.notices.clearPassing();
    this.#input.onNewScene(isOpen ? "dialog" : "familiar");
    if (!isOpen && hadFocus) this.focus();
    // A screen that is left open overnight must not go on showing yesterday.
    this.#midnight?.cancel();
    if (isOpen) this.#watchForMidnight();
    // An ending that was due behind another screen.
    if (!isOpen) this.#showEnding();
    this.#reportDepth();
    this.session.send({ type: "cover", isCovered: this.#dialog.screen !== undefined });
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
    if (this.session.scene.state.status === "playing" && this.#host.preferences.allows("menu")) {
      this.#host.notices.add(todayNotice(this.#suggestionNeeds));
    }
  }

  #showEnding(): void {
    const { ending, view } = this.session.scene;
    if (!ending || this.#dialog.screen || this.#view.isGuided) return;
    const item = view.offers.rescue;
    const services = this.#services;
    this.#dialog.push(item ? lastChanceScreen(item, services) : endingScreen(ending, services));
    if (this.#isEndingNew) celebrate(services, ending);
    this.#isEndingNew = false;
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
      throw isProblem(cause)
        ? cause
        : codedError("load", `the menus could not be loaded: ${cause}`);
    });
    this.#host.notices.clearCause("load");
    this.#loadedMenus = new Menus(this.#services);
    return this.#loadedMenus;
  }

  #makeServices(): Services {
    const { session } = this;
    const { element, preferences, store, notices } = this.#host;
    const { guard, watch } = this.faults;
    return {
      words: () => preferences.text,
      look: preferences,
      changeSettings: (changes) => this.#host.changeSettings(changes),
      chooseLanguage: (language) => watch(this.#host.chooseLanguage(language)),
      scene: () => session.scene,
      archive: session.app,
      coach: {
        async ask(question, options) {
          const answer = await session.coach.ask(question, options);
          if (answer) notices.clearCause("no-coach");
          return answer;
        },
      },
      act: this.#act,
      send: session.send,
      subscribe: (listener, until) => session.subscribe(listener, until),
      timers: this.#timers,
      keeper: () => (store.isKept ? "browser" : storageOf(element) === "host" ? "host" : "nobody"),
      importData: (text) => session.importData(text),
      erase: () => session.erase(),
      dialog: this.#dialog,
      notices,
      // After the words for the move that led to it, which may wait for a frame.
      announce: (words) => this.#view.withWords(() => this.#announce(words)),
      sound: (sound) => this.#feedback.play(sound),
      palette: () => this.#view.stage.palette,
      nameOfCell: (cell) => this.#view.stage.grid.nameOf(cell),
      showGuide: (guideOf) => this.#view.showGuide(guideOf),
      guard,
      watch,
      button: (label, act, style) => button(label, () => guard(act), style),
      shareUrl: () => element.getAttribute("share-url") ?? undefined,
    };
  }
}
