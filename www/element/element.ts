import type { Strings } from "../i18n/en.ts";
import type { InstallOffer } from "../menus/install.ts";
import {
  type Command,
  type DailyState,
  type GameOptions,
  type Hint,
  isPackLink,
  type PlayerProgress,
  type RecordsState,
  type State,
} from "../wasm/index.ts";
import { codedError, isProblem } from "../wasm/problem.ts";
import type { Listens } from "./events.ts";
import {
  GAME_ATTRIBUTES,
  ReflectingElement,
  reflectEarlyProperties,
  STORAGE_ATTRIBUTES,
} from "./properties.ts";
import type { Session } from "./session.ts";
import { Shell } from "./shell.ts";
import type { Wiring } from "./wiring.ts";

const LOOK_ATTRIBUTES = ["lang", "muted", "theme", "controls"];

/**
 * The PopStar game.
 *
 * @attr {"classic" | "daily" | "free" | "journey" | "puzzle" | "rise" | "pack"} mode - The mode to open.
 * @attr {string} seed - Any text; the same seed deals the same boards.
 * @attr {string} board - Board text, to play that one board.
 * @attr {"popstar" | "samegame"} rules - How a free game is scored.
 * @attr {string} date - `YYYY-MM-DD`, to play that day's daily board.
 * @attr {number} level - A level of the Journey, or of the `pack`.
 * @attr {string} pack - A pack of levels, as JSON or as a link.
 * @attr {number} grade - The grade of a puzzle, from 1 to 10.
 * @attr {"calm"|"rush"} pace - The pace of Rise.
 * @attr {"clear" | number} goal - What the `board` asks for: to be cleared, or a score.
 * @attr {string} lang - A language tag; by default, the browser's language.
 * @attr {"night" | "day" | "contrast" | "auto"} theme - The look, unless the player has picked one.
 * @attr {string} controls - What the player may use, out of `menu sound undo hint items share`.
 * @attr {boolean} muted - Starts without sound.
 * @attr {boolean} paused - Stops all animation, sound and input, and holds back the next level.
 * @attr {string} storage-key - Names the save slot; by default, the page and the element do.
 * @attr {"none" | "host"} storage - The browser stores nothing. With `host`, the page keeps the data.
 * @attr {string} share-url - The page that shared links lead to.
 *
 * @fires {CustomEvent<null>} ready - The game has started, also after a retry.
 * @fires {CustomEvent<PopDetail>} pop - A group was popped.
 * @fires {CustomEvent<ChangeDetail>} change - `state` has changed.
 * @fires {CustomEvent<EndDetail>} levelend - A board is dead.
 * @fires {CustomEvent<EndDetail>} gameover - A board is dead and no level follows.
 * @fires {CustomEvent<ErrorDetail>} error - An attribute or a link is bad, or the game cannot run.
 * @fires {CustomEvent<AppearanceDetail>} appearance - The language or the theme was set.
 * @fires {CustomEvent<DepthDetail>} depth - A screen, a replay or a practice has opened or closed.
 * @fires {CustomEvent<null>} playstart - The player can act on their own board.
 * @fires {CustomEvent<null>} playstop - The player can no longer act on their own board.
 * @fires {CustomEvent<null>} datachange - What `exportData()` would give has changed.
 *
 * @slot title - Stands in for the name of the game.
 * @slot end - Goes into the closing dialog.
 *
 * @csspart board - Exactly the grid of cells.
 * @csspart score - The score.
 *
 * @cssprop --popstar-colour-1 - The first colour of star, and so on to `--popstar-colour-7`.
 * @cssprop --popstar-tile-1 - A `url()` of a picture for the first colour, and so on to `--popstar-tile-7`.
 * @cssprop --popstar-font - The font family of all text.
 * @cssprop --popstar-skyline - `none` removes the skyline.
 * @cssprop --popstar-scenery - `none` removes the far stars and the glow.
 * @cssprop --popstar-sky - The background at the top.
 * @cssprop --popstar-ground - The background at the bottom.
 * @cssprop --popstar-panel - The background of dialogs.
 * @cssprop --popstar-text - Text and icons.
 * @cssprop --popstar-accent - The main button, the target bar and a hint.
 */
export class PopStarElement extends ReflectingElement {
  static readonly observedAttributes = [
    ...GAME_ATTRIBUTES,
    ...LOOK_ATTRIBUTES,
    ...STORAGE_ATTRIBUTES,
    "paused",
  ];

  declare addEventListener: Listens<this, AddEventListenerOptions>;
  declare removeEventListener: Listens<this, EventListenerOptions>;

  readonly #shell = new Shell(this);
  #hasNewAttributes = false;

  /** Resolves when the game can be played, and rejects if it cannot load. */
  get ready(): Promise<void> {
    return this.#shell.ready;
  }

  /** The game on screen, as plain data; `undefined` until `ready`. */
  get state(): State | undefined {
    this.#applyAttributes();
    return structuredClone(this.#shell.wiring?.session.scene?.state ?? this.#shell.lastState);
  }

  /** Best scores and totals. */
  get records(): RecordsState {
    return this.#call(({ session }) => session.app.records);
  }

  /** The daily results and the streak. */
  get daily(): DailyState {
    return this.#call(({ session }) => session.app.daily);
  }

  /** The Journey's passed levels, and the puzzle rating. */
  get progress(): PlayerProgress {
    return this.#call(({ session }) => session.app.progress);
  }

  /** Resolves to one text with all that is stored. */
  exportData(): Promise<string> {
    return this.#whenReady((session) => session.app.exportData());
  }

  /** Merges an export, whole or not at all. Before `ready`, it does so before any board is shown. */
  importData(text: string): Promise<void> {
    return this.#whenReady((session) => session.importData(text));
  }

  /** Deletes all that is stored under this key, in every tab, and resolves when it is gone. */
  erase(): Promise<void> {
    return this.#whenReady((session) => session.erase());
  }

  /** Selects the group at a cell, or pops it if it is selected. */
  tap(column: number, row: number): void {
    this.#send({ type: "tap", cell: [column, row] });
  }

  /** Returns whether there was a move of this level to take back. */
  undo(): boolean {
    return this.#send({ type: "undo" });
  }

  /** Returns whether there was a move to make again. */
  redo(): boolean {
    return this.#send({ type: "redo" });
  }

  /** Ends the game of that mode without asking, and starts another: by default, one like this. */
  newGame(options?: GameOptions): void {
    this.#send({ type: "newGame", options });
  }

  /** Spends a hammer to remove one star. */
  hammer(column: number, row: number): void {
    this.#send({ type: "hammer", cell: [column, row] });
  }

  /** Spends a brush to give one star another colour. */
  brush(column: number, row: number, colour: number): void {
    this.#send({ type: "brush", cell: [column, row], colour });
  }

  /** Spends a shuffle to mix the stars. */
  shuffle(): void {
    this.#send({ type: "shuffle" });
  }

  /** Reopens a lost classic board on which a held item can be used. It is not help. */
  rescue(): void {
    this.#send({ type: "rescue" });
  }

  /** Plays a lost level again from its start, as an assisted run. */
  retry(): void {
    this.#send({ type: "retry" });
  }

  /** Shows a hint, and marks the run as assisted. `undefined` if the position changed meanwhile. */
  async hint(): Promise<Hint | undefined> {
    return structuredClone(await this.#call(({ session }) => session.hint()));
  }

  /** The game on screen, as the text that `Game.restore` reads. */
  save(): string {
    return this.#call(({ session }) => session.app.save);
  }

  /** The URL fragment, without its `#`, that challenges a friend with this board and these moves. */
  link(): string {
    return this.#call(({ session }) => session.app.link);
  }

  /** Opens a challenge beside the player's own games, or adds a pack to theirs. A bad link shows a message. */
  openLink(link: string): void {
    this.#call(({ session }) => {
      try {
        if (isPackLink(link)) session.send({ type: "receivePack", pack: link });
        else session.send({ type: "open", options: { mode: "challenge", link } });
      } catch (error) {
        if (!isProblem(error)) throw error;
        this.#shell.complain((text) => text.badLink, error);
      }
    });
  }

  /** Tells the player that a new release is ready, with a button that calls `apply`. */
  offerUpdate(apply: () => void): void {
    const action = { label: (text: Strings) => text.update, run: apply };
    const { notices, store } = this.#shell;
    const words = (text: Strings): string =>
      store.isKept ? `${text.updateReady} ${text.gameIsKept}` : text.updateReady;
    notices.add({ words, action });
  }

  /**
   * For the site, which alone can be installed.
   * @internal
   */
  offerInstall(offer: InstallOffer): void {
    this.#shell.wiring?.offerInstall(offer);
  }

  /** Closes the topmost screen, replay or practice, and returns whether there was one. */
  back(): boolean {
    return this.#call((wiring) => wiring.back());
  }

  /** Gives the game the keyboard. */
  override focus(): void {
    this.#shell.wiring?.focus();
  }

  /** @internal */
  connectedCallback(): void {
    reflectEarlyProperties(this);
    if (this.#shell.isStarted) this.#shell.onMoved();
    else this.#shell.start();
  }

  /** @internal */
  adoptedCallback(): void {
    this.#shell.onAdopted();
  }

  /** @internal */
  disconnectedCallback(): void {
    // A move within the DOM reconnects the element before this runs.
    queueMicrotask(() => this.isConnected || this.#shell.stop());
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    const shell = this.#shell;
    if (!shell.isStarted || before === now) return;
    if (STORAGE_ATTRIBUTES.includes(name)) {
      shell.start();
    } else if (name === "paused") {
      shell.wiring?.faults.guard(() => shell.applyPause());
    } else if (name === "lang" && shell.preferences.settings.language !== "auto") {
      shell.changeSettings({ language: "auto" });
    } else if (LOOK_ATTRIBUTES.includes(name)) {
      shell.restyle();
    } else if (shell.wiring) {
      // Attributes that are set together take effect together.
      this.#hasNewAttributes = true;
      queueMicrotask(() => this.#applyAttributes());
    }
  }

  #applyAttributes(): void {
    if (!this.#hasNewAttributes) return;
    this.#hasNewAttributes = false;
    this.#shell.wiring?.faults.guard(() => this.#shell.applyAttributes());
  }

  #send(command: Command): boolean {
    return this.#call(({ session }) => session.send(command));
  }

  async #whenReady<T>(use: (session: Session) => T): Promise<Awaited<T>> {
    if (this.#shell.isStarted && !this.#shell.wiring)
      return await this.#shell.beforeFirstBoard(use);
    return await this.#call(({ session }) => use(session));
  }

  #call<T>(use: (wiring: Wiring) => T): T {
    this.#applyAttributes();
    const { wiring } = this.#shell;
    if (!wiring)
      throw codedError("not-ready", "the game is not running: connect it and await ready");
    try {
      return use(wiring);
    } catch (error) {
      if (!isProblem(error)) this.#shell.onCrash(error);
      throw error;
    }
  }
}
