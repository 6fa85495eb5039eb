import english, { type Strings } from "../i18n/en.ts";
import { explain } from "../i18n/explain.ts";
import { loadStrings } from "../i18n/translator.ts";
import { scenery } from "../play/sky/scenery.ts";
import { SETTINGS_TEXTS, type Settings } from "../storage/settings.ts";
import { Store } from "../storage/store.ts";
import { adoptStyles, button, focusedNear, h } from "../util/dom.ts";
import { findObstacle, isTooOld } from "../util/support.ts";
import { type GameOptions, init, onFilesGiven, resetEngine, type State } from "../wasm/index.ts";
import { codedError, isProblem, type Problem } from "../wasm/problem.ts";
import { type Notice, Notices, type Words } from "../widgets/notices.ts";
import { App, type Host } from "./app.ts";
import { changeReporter, fire } from "./events.ts";
import { HostColours } from "./host-colours.ts";
import { LIGHT_SCHEME, Preferences, REDUCED_MOTION } from "./preferences.ts";
import { problemNotice } from "./problem-notices.ts";
import { GAME_ATTRIBUTES, readAttribute } from "./properties.ts";
import { showSplash } from "./splash.ts";
import { STYLES } from "./styles.ts";

/** A second failure within this time is taken as the same one. */
const CRASH_MEMORY_MS = 5 * 60_000;

/** They share one WASM instance, so when one has to replace it, all start again. */
const running = new Set<Shell>();

/** The inside of an element. It starts an `App`, stops it, and starts another if that one fails. */
export class Shell implements Host {
  readonly element: HTMLElement;
  readonly notices = new Notices(() => this.preferences.text);
  readonly sky = scenery();
  store!: Store;
  preferences!: Preferences;
  app: App | undefined;
  ready!: Promise<void>;
  /** The state when the game last stopped. */
  lastState: State | undefined;

  readonly #root = h("div", { class: "root" });
  readonly #hostColours = new HostColours(this.#root);
  #life: AbortController | undefined;
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  #storageKey: string | null | undefined;
  #attributeNotice: Notice | undefined;
  /** The language that the player picked last, which may still be on its way. */
  #pickedLanguage: Settings["language"] | undefined;
  #crashedAt = -Infinity;
  /** The language and the theme that the page last heard of. */
  #appearance = "";

  constructor(element: HTMLElement) {
    this.element = element;
    const shadow = element.attachShadow({ mode: "open" });
    shadow.append(this.#root);
    // A browser that is too old gets one plain sentence, since the styles would fail there.
    if (!isTooOld()) {
      adoptStyles(shadow, STYLES);
      this.#root.append(this.sky);
    }
    this.#expectStart();
    this.#useStore();
  }

  get isStarted(): boolean {
    return this.#life !== undefined;
  }

  start(): void {
    this.stop();
    const life = new AbortController();
    const { signal } = life;
    this.#life = life;
    const { display } = getComputedStyle(this.element);
    this.#root.classList.toggle("unboxed", display === "inline" || display === "contents");
    this.#useStore();
    this.restyle();
    // What is recovered may hold other settings.
    const styled = this.store.recover().then(() => this.#restyle());
    for (const query of [REDUCED_MOTION, LIGHT_SCHEME]) {
      matchMedia(query).addEventListener("change", () => this.restyle(), { signal });
    }
    addEventListener("languagechange", () => this.restyle(), { signal });
    // Nothing is said, not even of a failure, until it can be said in the player's language.
    const loading = Promise.allSettled([this.#loadEngine(), styled]);
    void styled.then(() => showSplash(this.#root, this.preferences, loading));
    loading.then(([engine]) => {
      if (signal.aborted) return;
      if (engine.status === "fulfilled") this.#run(signal);
      else this.#failToLoad(engine.reason);
    });
  }

  stop(): void {
    const { app } = this;
    this.#life?.abort();
    this.#life = this.app = undefined;
    running.delete(this);
    this.#root.querySelector(".failure")?.remove();
    this.#expectStart();
    if (!app) return;
    app.element.remove();
    this.lastState = app.core.scene?.state ?? this.lastState;
    app.core.dispose();
  }

  /** Opens the game that the attributes call for. If they are bad, it says so and plays on. */
  applyAttributes(): void {
    const { app, element } = this;
    if (!app) return;
    const given = GAME_ATTRIBUTES.filter((name) => element.getAttribute(name));
    const options: GameOptions = Object.fromEntries(
      given.map((name) => [name, readAttribute(element, name)]),
    );
    this.notices.remove(this.#attributeNotice);
    try {
      app.core.send({ type: "arrive", options });
    } catch (error) {
      if (!isProblem(error)) throw error;
      if (!app.core.scene) app.core.send({ type: "arrive", options: {} });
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
    this.preferences.change(changes);
    // The first pop notes that its cue was seen, and must not wait for a restyle.
    if (!changes.firstCue) this.restyle();
  }

  /** If the language cannot be fetched, this fails with a `Problem`, and the setting stays. */
  async chooseLanguage(language: Settings["language"]): Promise<void> {
    this.#pickedLanguage = language;
    try {
      await loadStrings(this.preferences.languageFor(language));
      if (language === this.#pickedLanguage) this.preferences.change({ language });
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
    const { preferences, app } = this;
    const root = this.#root;
    root.dataset.theme = preferences.settings.theme;
    root.classList.toggle("calm", preferences.isCalm);
    app?.faults.guard(() => app.restyle());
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
      () => focused.app?.focus(),
      () => {},
    );
    if (isRepeat) this.#fail((text) => text.crashed, problem);
  }

  async #loadEngine(): Promise<void> {
    const obstacle = findObstacle();
    if (obstacle) throw codedError("load", english[obstacle]);
    await init();
  }

  #run(signal: AbortSignal): void {
    this.#takeSeat();
    running.add(this);
    try {
      const app = new App(this, signal);
      this.app = app;
      this.#root.append(app.element);
      const reportChange = changeReporter(this.element, () => app.core.scene.state);
      app.core.subscribe((event) => signal.aborted || reportChange(event), signal);
      const onWrite = (name: string): void => {
        if (SETTINGS_TEXTS.includes(name)) this.restyle();
        else app.faults.guard(() => app.core.send({ type: "externalWrite", name }));
        app.reportTroubles();
      };
      this.store.storage.watch(onWrite, signal);
      this.applyAttributes();
    } catch (error) {
      this.onCrash(error);
    }
    if (signal.aborted) return;
    this.#settle?.resolve();
    this.#settle = undefined;
    fire(this.element, "ready", null);
  }

  /** Elements start in the same order on every visit, so each gets back the game that it had. */
  #takeSeat(): void {
    const neighbours = [...running].filter((shell) => shell.#storageKey === this.#storageKey);
    while (neighbours.some(({ store }) => store.seat === this.store.seat)) this.store.seat++;
  }

  #useStore(): void {
    const key = this.element.getAttribute("storage-key");
    if (key === this.#storageKey) return;
    this.#storageKey = key;
    this.store = new Store(key);
    // Not at once: reading the preferences, which give a notice its language, may be what fails.
    this.store.storage.onUnsaved = () =>
      queueMicrotask(() => this.notices.add({ words: (text) => text.cannotSave }));
    this.preferences = new Preferences(this.element, this.store);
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
    this.#settle?.reject(problem);
    this.#settle = undefined;
    fire(this.element, "error", { message: problem.message, code: problem.code });
  }
}
