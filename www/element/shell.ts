import english, { type Strings } from "../i18n/en.ts";
import { explain } from "../i18n/explain.ts";
import { loadStrings } from "../i18n/translator.ts";
import { scenery } from "../play/sky/scenery.ts";
import type { LegacyData } from "../storage/legacy.ts";
import { Store } from "../storage/store.ts";
import { adoptStyles, button, focusedNear, h, restoreStyles } from "../util/dom.ts";
import { HostWindow } from "../util/host-window.ts";
import { findObstacle, isTooOld } from "../util/support.ts";
import { type GameOptions, init, onFilesGiven, resetEngine, type State } from "../wasm/index.ts";
import { codedError, isProblem, type Problem } from "../wasm/problem.ts";
import { type Notice, Notices, type Words } from "../widgets/notices.ts";
import type { Settings } from "../widgets/settings.ts";
import { fire, playReporter, reporter } from "./events.ts";
import { Faults } from "./faults.ts";
import { HostColours } from "./host-colours.ts";
import { LastOpen } from "./last-open.ts";
import { LIGHT_SCHEME, Preferences, REDUCED_MOTION } from "./preferences.ts";
import { problemNotice } from "./problem-notices.ts";
import { GAME_ATTRIBUTES, readAttribute, STORAGE_ATTRIBUTES } from "./properties.ts";
import { Session } from "./session.ts";
import { storageKeyOf } from "./storage-key.ts";
import { STYLES } from "./styles.ts";
import { type Host, Wiring } from "./wiring.ts";

/** A second failure within this time is taken as the same one. */
const CRASH_MEMORY_MS = 5 * 60_000;

/** They share one WASM instance, so when one has to replace it, all start again. */
const running = new Set<Shell>();
const started = new Set<Shell>();

/** The inside of an element. It starts a game, stops it, and starts another if that one fails. */
export class Shell implements Host {
  readonly element: HTMLElement;
  readonly notices = new Notices(() => this.preferences.text);
  readonly sky = scenery();
  readonly preferences: Preferences;
  readonly hostWindow: HostWindow;
  store = new Store(undefined);
  wiring: Wiring | undefined;
  ready!: Promise<void>;
  /** The state when the game last stopped. */
  lastState: State | undefined;

  readonly #root = h("div", { class: "root" });
  readonly #hostColours = new HostColours(this.#root);
  #life: AbortController | undefined;
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  #session: Session | undefined;
  #storageKey: string | undefined;
  /** The attributes from which that key was worked out. */
  #storageAttributes: string | undefined;
  /** Tells apart the elements on one page that have the same key. */
  #place = 0;
  #lastOpen: LastOpen | undefined;
  /** The options with which the page opened its game, as text. */
  #arrival = "";
  /** Those that were changed before the game had loaded. */
  #earlySettings: Partial<Settings> = {};
  /** What the page has asked of the stored data before the game had loaded. */
  readonly #earlyWork: ((session: Session) => Promise<unknown>)[] = [];
  #attributeNotice: Notice | undefined;
  /** The language that the player picked last, which may still be on its way. */
  #pickedLanguage: Settings["language"] | undefined;
  #crashedAt = -Infinity;
  /** The language and the theme that the page last heard of. */
  #appearance = "";

  constructor(element: HTMLElement) {
    this.element = element;
    this.preferences = new Preferences(element);
    this.hostWindow = new HostWindow(element);
    const shadow = element.attachShadow({ mode: "open" });
    shadow.append(this.#root);
    // A browser that is too old gets one plain sentence, since the styles would fail there.
    if (!isTooOld()) {
      adoptStyles(shadow, STYLES);
      this.#root.append(this.sky);
    }
    this.#expectStart();
  }

  get isStarted(): boolean {
    return this.#life !== undefined;
  }

  start(): void {
    this.stop();
    const life = new AbortController();
    const { signal } = life;
    this.#life = life;
    this.#keepBox();
    this.#useStore();
    started.add(this);
    const styled = this.#restyle();
    this.hostWindow.follow((view, stay) => {
      for (const query of [REDUCED_MOTION, LIGHT_SCHEME]) {
        view.matchMedia(query).addEventListener("change", () => this.restyle(), { signal: stay });
      }
      view.addEventListener("languagechange", () => this.restyle(), { signal: stay });
    }, signal);
    // Nothing is said, not even of a failure, until it can be said in the player's language.
    const loading = Promise.allSettled([this.#loadEngine(), this.store.open(signal), styled]);
    loading.then(([engine, stored]) => {
      const legacy = stored.status === "fulfilled" ? stored.value : undefined;
      if (signal.aborted) return;
      if (engine.status === "rejected") this.#failToLoad(engine.reason);
      else this.#run(legacy, signal).catch((error: unknown) => this.onCrash(error));
    });
  }

  stop(): void {
    const [wiring, session] = [this.wiring, this.#session];
    this.#life?.abort();
    this.#life = this.wiring = this.#session = undefined;
    running.delete(this);
    started.delete(this);
    this.#root.querySelector(".failure")?.remove();
    this.#expectStart();
    wiring?.element.remove();
    this.lastState = session?.scene?.state ?? this.lastState;
    session?.app.free();
  }

  /** Call when the element has come into another document. */
  onAdopted(): void {
    if (!isTooOld()) restoreStyles(this.element.shadowRoot as ShadowRoot);
    this.hostWindow.onMoved();
  }

  /** Call when it has been put in another place, where other styles may reach it. */
  onMoved(): void {
    this.#keepBox();
    this.restyle();
  }

  /** Does `work` in its turn, once the stored data has been read. It settles no sooner than `ready`. */
  async beforeFirstBoard<T>(work: (session: Session) => T): Promise<Awaited<T>> {
    const { ready } = this;
    const working = new Promise<Session>((resolve) => {
      this.#earlyWork.push((session) => {
        resolve(session);
        return Promise.allSettled([working]);
      });
    }).then(work);
    await ready;
    return await working;
  }

  applyPause(): void {
    this.#session?.send({ type: "pause", isPaused: this.element.hasAttribute("paused") });
  }

  /** Opens the game that the attributes call for. If they are bad, it says so and plays on. */
  applyAttributes(): void {
    const [session, element] = [this.wiring?.session, this.element];
    if (!session) return;
    const given = GAME_ATTRIBUTES.filter((name) => element.getAttribute(name));
    const options: GameOptions = Object.fromEntries(
      given.map((name) => [name, readAttribute(element, name)]),
    );
    this.notices.remove(this.#attributeNotice);
    const arrive = (options: GameOptions): void => {
      const arrival = JSON.stringify(options);
      session.send({ type: "arrive", options, last: this.#lastOpen?.under(arrival) });
      this.#arrival = arrival;
      this.#lastOpen?.note(session.scene.key, arrival);
    };
    try {
      arrive(options);
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (!session.scene) arrive({});
      this.#attributeNotice = this.complain((text) => text.badAttribute, error);
    }
  }

  /** Shows a problem with something that the page handed in, and tells the page. */
  complain(sentence: (text: Strings) => (why: string) => string, problem: Problem): Notice {
    const notice: Notice = { words: (text) => sentence(text)(explain(text, problem)) };
    this.notices.add(notice);
    fire(this.element, "error", { message: problem.message, code: problem.code });
    return notice;
  }

  changeSettings(changes: Partial<Settings>): void {
    if (!this.#session) Object.assign(this.#earlySettings, changes);
    for (const [setting, value] of Object.entries(changes)) {
      this.#session?.send({ type: "set", setting, value });
    }
    // The player has the last word over the page that embeds the game.
    if (changes.sound === "on") this.element.removeAttribute("muted");
  }

  /** If the language cannot be fetched, this fails with a `Problem`, and the setting stays. */
  async chooseLanguage(language: Settings["language"]): Promise<void> {
    this.#pickedLanguage = language;
    try {
      await loadStrings(this.preferences.languageFor(language));
      this.notices.clearCause("load");
      if (language === this.#pickedLanguage) this.changeSettings({ language });
    } finally {
      // After a failure, this puts the list back on the language in use.
      if (language === this.#pickedLanguage) this.restyle();
    }
  }

  restyle(): void {
    void this.#restyle();
  }

  /** Takes effect at once, but for a language that has to be loaded. */
  async #restyle(): Promise<void> {
    const { preferences } = this;
    preferences.refresh();
    const loading = preferences.translator.use(
      preferences.wantedLanguage,
      preferences.languageTags,
    );
    const isLoaded = preferences.language === preferences.wantedLanguage;
    this.#applyLook(isLoaded);
    this.#hostColours.refresh();
    if (isLoaded) return;
    await loading.catch((problem: Problem) =>
      this.notices.add({ ...problemNotice(problem, this.store), isPassing: false }),
    );
    this.#applyLook(true);
  }

  #applyLook(hasLanguage: boolean): void {
    const { preferences, wiring } = this;
    const root = this.#root;
    root.dataset.theme = preferences.settings.theme;
    root.classList.toggle("calm", preferences.isCalm);
    wiring?.faults.guard(() => wiring.restyle());
    const appearance = `${preferences.language} ${root.dataset.theme}`;
    if (!hasLanguage || appearance === this.#appearance) return;

    this.#appearance = appearance;
    root.lang = preferences.language;
    this.notices.render();
    const colour = (name: string): string => getComputedStyle(root).getPropertyValue(name).trim();
    fire(this.element, "appearance", {
      lang: preferences.language,
      title: preferences.text.title,
      background: colour("--sky"),
      ground: colour("--ground"),
    });
  }

  onCrash(error: unknown): void {
    // What was under way when the engine was replaced fails too, and is no second failure.
    if (!running.has(this)) return;
    console.warn("PopStar is starting again from its save after:", error);
    const isRepeat = performance.now() - this.#crashedAt < CRASH_MEMORY_MS;
    this.#crashedAt = performance.now();
    const shells = [...running];
    const focused = shells.find((shell) => focusedNear(shell.#root));
    const problem = codedError("crash", `the game stopped: ${error}`);
    try {
      // First, so that the objects of the broken instance are dropped without being called.
      resetEngine();
    } catch {
      for (const shell of shells) shell.#fail((text) => text.crashed, problem);
      return;
    }
    for (const shell of shells) shell.start();
    focused?.ready.then(
      () => focused.wiring?.focus(),
      () => {},
    );
    if (isRepeat) this.#fail((text) => text.crashed, problem);
  }

  async #loadEngine(): Promise<void> {
    const obstacle = findObstacle();
    if (obstacle) throw codedError("load", english[obstacle]);
    await init();
  }

  async #run(legacy: LegacyData | undefined, signal: AbortSignal): Promise<void> {
    running.add(this);
    const onProblem = (problem: Problem): void =>
      this.notices.add(problemNotice(problem, this.store));
    const faults = new Faults({ onProblem, onCrash: (error) => this.onCrash(error) }, signal);
    const session = new Session(this.store, legacy, faults, signal);
    this.#session = session;
    this.changeSettings(this.#earlySettings);
    this.#earlySettings = {};
    const useSettings = (): Promise<void> => {
      this.preferences.useChosen(session.app.settings);
      return this.#restyle();
    };
    do {
      await this.#earlyWork.shift()?.(session);
      if (!signal.aborted) await useSettings();
      if (signal.aborted) return;
    } while (this.#earlyWork.length > 0);

    this.wiring = new Wiring(this, this.#root, session, faults, signal);
    session.subscribe(({ type, scene }) => {
      if (type === "settings") void useSettings();
      if (this.#arrival) this.#lastOpen?.note(scene.key, this.#arrival);
    }, signal);
    // Last, because a listener of the page may do anything, even remove the element.
    session.subscribe(
      reporter(this.element, () => session.scene.state),
      signal,
    );
    this.applyPause();
    this.applyAttributes();
    if (signal.aborted) return;
    this.#settle?.resolve();
    this.#settle = undefined;
    const reportPlay = playReporter(this.element, () => session.scene.isPlaying, signal);
    session.subscribe(reportPlay, signal);
    fire(this.element, "ready", null);
    reportPlay();
  }

  #keepBox(): void {
    const { display } = getComputedStyle(this.element);
    this.#root.classList.toggle("unboxed", display === "inline" || display === "contents");
  }

  /** The key stays for as long as its attributes do, so an element keeps its game when it is moved. */
  #useStore(): void {
    const attributes = JSON.stringify(
      STORAGE_ATTRIBUTES.map((it) => this.element.getAttribute(it)),
    );
    if (attributes === this.#storageAttributes) return;
    const sharing = (key?: string): Shell[] => [...started].filter((it) => it.#storageKey === key);
    this.#storageAttributes = attributes;
    this.#storageKey = storageKeyOf(this.element, (key) => sharing(key).length > 0);
    // Elements start in the same order on every visit, so each gets back the game that it had.
    const places = sharing(this.#storageKey).map((shell) => shell.#place);
    for (this.#place = 0; places.includes(this.#place); ) this.#place++;
    this.store = new Store(this.#storageKey);
    this.#lastOpen = new LastOpen(this.store.tab, this.#place);
    this.#arrival = "";
    this.preferences.useCopyIn(this.store.local);
  }

  #expectStart(): void {
    if (this.#settle) return;
    this.ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The failure is on screen, so a page need not await this to keep its console clean.
    this.ready.catch(() => {});
  }

  #failToLoad(error: unknown): void {
    const isBlocked = /unsafe-eval|CSP/.test(String(error));
    const problem = isProblem(error) ? error : codedError("load", String(error));
    const [file] = problem.facts;
    this.#fail(
      (text) => (isBlocked ? text.wasmBlocked : file ? text.missingFile(file) : text.cannotLoad),
      problem,
    );
    // A page may name the files only after the element has started without them.
    onFilesGiven(() => this.element.isConnected && !this.isStarted && this.start());
  }

  #fail(words: Words, problem: Problem): void {
    const { text } = this.preferences;
    this.stop();
    const retry = (): void => {
      this.#crashedAt = -Infinity;
      this.start();
    };
    const obstacle = findObstacle();
    const message = h("p", { role: "alert" }, obstacle ? text[obstacle] : words(text));
    const again = !obstacle && button(text.retry, retry, "primary");
    this.#root.append(h("div", { class: "failure" }, message, again));
    this.#earlyWork.length = 0;
    this.#settle?.reject(problem);
    this.#settle = undefined;
    fire(this.element, "error", { message: problem.message, code: problem.code });
  }
}
