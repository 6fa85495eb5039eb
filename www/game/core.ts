import type { Coach } from "../coach/coach.ts";
import type { Hint } from "../coach/hints.ts";
import { HintBook } from "../storage/hint-book.ts";
import type { Store } from "../storage/store.ts";
import { isFirstTime } from "../storage/tips.ts";
import { today } from "../util/calendar.ts";
import {
  type Cell,
  type Frame,
  Game,
  type HelpCost,
  type Item,
  pressAt,
  pressCell,
  rehearse,
  restartOptions,
  viewOf,
} from "../wasm/index.ts";
import { Adviser } from "./adviser.ts";
import { Archive } from "./archive.ts";
import { Highlights } from "./highlights.ts";
import {
  type Change,
  type Command,
  type GameEvent,
  type Hand,
  type HelpCommand,
  isNewPosition,
  type MoveCommand,
  type News,
  type PlayerCommand,
  type Scene,
  type Spot,
} from "./messages.ts";
import { applyMove } from "./moves.ts";
import { Par } from "./par.ts";
import { Session } from "./session.ts";

/** The game on screen as it is drawn. Nothing here changes a game. */
export interface Animation {
  tick(elapsedMs: number): Frame;
  hit(spot: Spot): Cell | undefined;
  reduceMotion(isCalm: boolean): void;
}

export interface CoreNeeds {
  store: Store;
  coach: Pick<Coach, "ask">;
  /** For work in the background that has failed. */
  onError(error: unknown): void;
}

/** The open game: commands go in, and one stream of events comes out. Send `arrive` first. */
export class Core {
  /** As of the last event. */
  scene!: Scene;
  readonly archive: Archive;
  readonly animation: Animation = {
    tick: (elapsedMs) => this.#session.game.tick(elapsedMs),
    hit: (spot) => this.#session.game.hit(...spot),
    reduceMotion: (isCalm) => this.#session.game.reduceMotion(isCalm),
  };

  readonly #store: Store;
  readonly #session: Session;
  readonly #adviser: Adviser;
  readonly #par: Par;
  readonly #highlights: Highlights;
  readonly #onError: (error: unknown) => void;
  readonly #listeners = new Set<(event: GameEvent) => void>();
  #hand: Hand = { brushColour: 1, isThinking: false };
  #best = 0;
  #hasEnded = false;

  constructor({ store, coach, onError }: CoreNeeds) {
    this.#store = store;
    this.#session = new Session(store, (change, paid) => this.#onChange(change, paid));
    const book = new HintBook(store);
    this.#adviser = new Adviser({
      coach,
      book,
      session: this.#session,
      scene: () => this.scene,
      hold: (changes) => this.#hold(changes),
      help: (changes) => {
        this.#hand = { ...this.#hand, ...changes };
        this.#always("hint", (game) => game.assist());
      },
    });
    this.#par = new Par(coach, this.#session.profile, store, () =>
      this.#emit({ type: "standing" }),
    );
    this.#onError = onError;
    const highlights = new Highlights(store);
    this.#highlights = highlights;
    this.archive = new Archive({ session: this.#session, par: this.#par, coach, book, highlights });
  }

  subscribe(listener: (event: GameEvent) => void, until?: AbortSignal): void {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** Returns whether the command did anything. */
  send(command: Command): boolean {
    const before = this.scene;
    this.#obey(command);
    return this.scene !== before;
  }

  /** `undefined` on a dead board, or if the position changes before the answer comes. */
  hint(): Promise<Hint | undefined> {
    return this.#adviser.showMove();
  }

  dispose(): void {
    this.#listeners.clear();
    this.#session.dispose();
  }

  #obey(command: Command): unknown {
    const session = this.#session;
    switch (command.type) {
      case "arrive":
        session.arrive(command.options);
        return this.#leadToToday();
      case "checkDate":
        // An ending that the player is using is not taken away.
        return (
          session.checkDate({ staysPut: command.isPlaying === true && this.#hasEnded }) &&
          this.#leadToToday()
        );
      case "discard":
        return session.discard(command.ids);
      case "imported":
        return session.onImport(command.ids);
      case "open":
      case "start":
        return session[command.type](command.options);
      case "resume":
        return session.resume(command.id);
      case "restart":
        return session.start(restartOptions(session.ownGame, command.pinnedSeed));
      case "replay": {
        const game = rehearse(command.link, command.played);
        return game && session.visit(game, "replay");
      }
      case "leave":
        return session.leave();
      case "animationEnded":
        return this.#concludeBoard();
      case "externalWrite":
        return this.#onExternalWrite(command.name);
      case "press":
        return this.#press(command);
      case "skipAhead":
        return this.#skipAhead();
      case "stepBack":
        return (
          this.scene.view.offers.undo && this.#mayHelp(command) && this.#move({ type: "undo" })
        );
      case "stepForward":
        return this.scene.view.offers.redo && this.#move({ type: "redo" });
      case "askForHint":
        return (
          this.scene.view.offers.hint &&
          this.#mayHelp(command) &&
          this.#adviser.showMore().catch(this.#onError)
        );
      case "takeItem":
        return this.#takeItem(command.item);
      case "takeLastChance":
        return this.#takeLastChance();
      case "dipBrush":
        return this.#hold({ brushColour: command.colour });
      case "letGo":
        return (this.#hand.armed || this.scene.state.selection.length > 0) && this.#arm(undefined);
      case "practise":
        return this.scene.view.offers.practice && this.#practise();
      default:
        return this.#move(command);
    }
  }

  #move(command: MoveCommand): void {
    this.#session.change((game) => applyMove(game, command));
  }

  #always(change: Change, act: (game: Game) => void): void {
    this.#session.change((game) => {
      act(game);
      return change;
    });
  }

  #mayHelp(command: HelpCommand): boolean {
    const mustAsk = this.scene.view.offers.helpCost === "attempt" && !command.isAgreed;
    if (mustAsk) this.#emit({ type: "question", command });
    return !mustAsk;
  }

  #leadToToday(): void {
    const { game, profile } = this.#session;
    const isWaiting = profile.read((profile) => profile.isTodayWaiting(game, today()));
    if (isWaiting && !this.scene.view.isUntouched) this.#emit({ type: "todayWaits" });
  }

  #skipAhead(): void {
    if (this.scene.role !== "replay") this.#session.game.skip();
  }

  #press({ target, popsAtOnce }: Extract<PlayerCommand, { type: "press" }>): void {
    const { game, role, isFollowing } = this.#session;
    if (role === "replay") return;
    const press = "cell" in target ? pressCell(game, ...target.cell) : pressAt(game, ...target.at);
    if (!press) {
      // A tab that only follows waits on a passed level until it is played in.
      if (isFollowing && this.#isBetweenLevels) this.#nextLevel();
    } else if (press.sight === "changing" && !this.#hand.armed) {
      game.skip();
    } else {
      this.#pressStar(press.cell, popsAtOnce && press.sight === "drawn");
    }
  }

  /** Uses the item in hand, or else taps once or twice. */
  #pressStar(cell: Cell, popsAtOnce: boolean): void {
    const { armed, brushColour } = this.#hand;
    const star = this.scene.state.board.at(-1 - cell[1])?.[cell[0]];
    if (armed === "hammer") {
      this.#move({ type: "hammer", cell });
    } else if (armed === "brush") {
      if (star !== String(brushColour)) this.#move({ type: "brush", cell, colour: brushColour });
    } else {
      this.#move({ type: "tap", cell });
      if (popsAtOnce && this.scene.state.selection.length > 0) this.#move({ type: "tap", cell });
    }
  }

  /** Takes an item in hand or puts it back. A shuffle needs no star, so it happens at once. */
  #takeItem(item: Item): void {
    const { state, view } = this.scene;
    if (!view.offers.items.includes(item)) {
      if (view.offers.press && state.items?.[item] === 0) {
        this.#hold({ itemNote: { kind: "empty", item } });
      }
    } else if (item === "shuffle") this.#move({ type: "shuffle" });
    else this.#arm(this.#hand.armed === item ? undefined : item);
  }

  /** Reopens a lost board, with the item that was offered in hand. */
  #takeLastChance(): void {
    const item = this.scene.view.offers.rescue;
    if (!item) return;
    this.#move({ type: "rescue" });
    this.#takeItem(item);
  }

  #arm(armed: Item | undefined): void {
    this.#hand = { ...this.#hand, armed };
    this.#always("selection", (game) => game.deselect());
  }

  #hold(changes: Partial<Hand>): void {
    this.#hand = { ...this.#hand, ...changes };
    this.#emit({ type: "hand" });
  }

  #practise(): void {
    const practice = Game.restore(this.#session.game.save());
    const rest = this.archive.movesAhead();
    this.#session.visit(practice, "practice");
    // A hint should not fall short of the line that was just shown.
    if (rest.every(({ kind }) => kind === "pop")) {
      const { state } = this.scene;
      const score = (state.rivalScore ?? 0) - state.boardScore;
      this.#adviser.hints.remember(state, { score, moves: rest.map(({ cells }) => cells[0]) });
    }
  }

  get #isBetweenLevels(): boolean {
    return this.scene.state.status === "level-passed" && !this.scene.view.ending;
  }

  #nextLevel(): void {
    this.#highlights.carryOver(this.scene);
    this.#always("level", (game) => game.nextLevel());
  }

  #concludeBoard(): void {
    // The tab that is being played moves on; one that only follows must not write.
    if (this.#isBetweenLevels && !this.#session.isFollowing) this.#nextLevel();
    if (!this.scene.view.ending || this.#hasEnded) return;
    this.#hasEnded = true;
    this.#emit({ type: "ending" });
  }

  #onExternalWrite(name: string): void {
    const session = this.#session;
    const isProfile = session.profile.onExternalWrite(name);
    session.onExternalWrite(name);
    if (!isProfile) return;
    this.#best = session.profile.best(session.ownGame);
    this.#emit({ type: "standing" });
  }

  #onChange(change: Change, paid?: HelpCost): void {
    if (isNewPosition(change)) {
      const { game } = this.#session;
      const itemNote = this.#itemNoteAfter(change);
      this.#hand = { brushColour: this.#hand.brushColour, isThinking: false, itemNote };
      this.#hasEnded = false;
      this.#adviser.hints.moved(game.state, change === "move" ? game.lastMove : undefined);
    }
    if (change === "selection") this.#hand = { ...this.#hand, itemNote: undefined };
    if (paid === "records" && isFirstTime(this.#store, "helpCost"))
      this.#hand = { ...this.#hand, tip: "helpCost" };
    if (change !== "selection" && this.#session.role === "own") this.#measure(change);
    this.#emit({ type: change });
  }

  /** `scene` is still from before the change. */
  #itemNoteAfter(change: Change): Hand["itemNote"] {
    const { game, role } = this.#session;
    // A shuffle is earned as a board ends, and can first be used on the next.
    if (change === "level" && this.#hand.itemNote?.kind === "first") return this.#hand.itemNote;
    const move = game.lastMove;
    if (change !== "move" || role !== "own" || !move) return undefined;
    const first = move.earned.find((item) => isFirstTime(this.#store, item));
    if (first) return { kind: "first", item: first };
    const lost = this.scene.view.prizes.find(({ fits }) => !fits);
    return lost && move.kind === "pop" ? { kind: "full", item: lost.item } : undefined;
  }

  /** Keeps the best score and par up to date with the player's own game. */
  #measure(change: Change): void {
    const { game, profile, isFollowing } = this.#session;
    const { hasPlayedOut, canBeReviewed, isUntouched } = viewOf(game, "own");
    if (change !== "move" || hasPlayedOut) this.#best = profile.best(game);
    const isTakenBack = change === "undo" || change === "rescue";
    if (canBeReviewed && !isFollowing) {
      const measuring = this.#par.measure(game).finally(() => this.#emit({ type: "standing" }));
      measuring.catch(this.#onError);
    } else if (hasPlayedOut || isTakenBack || (change === "game" && isUntouched)) {
      this.#par.last = undefined;
    }
  }

  #emit(news: News): void {
    // Work in the background may end after the game has been freed.
    if (this.#listeners.size === 0) return;
    const { game, role, profile } = this.#session;
    const { type } = news;
    const isOwn = role === "own";
    const view = viewOf(game, role);
    const scene: Scene = {
      state: game.state,
      view,
      role,
      groups: isNewPosition(type) ? game.groups() : this.scene.groups,
      lastMove: isNewPosition(type) ? game.lastMove : this.scene.lastMove,
      best: view.hasBest ? this.#best : undefined,
      hand: this.#hand,
      lastBoard: isOwn && this.#par.last ? { ...this.#par.last } : undefined,
      ending: this.#hasEnded ? profile.ending(game, role) : undefined,
    };
    this.scene = scene;
    for (const listener of [...this.#listeners]) listener({ ...news, scene });
  }
}
