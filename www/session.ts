import { today } from "./calendar.ts";
import { Profile } from "./storage/profile.ts";
import { begunOn, isUnderway, nameOf, newId, type SavedGame, Saves } from "./storage/saves.ts";
import type { Store } from "./storage/store.ts";
import { borrow, Game, type GameOptions, type State } from "./wasm.ts";

/** What happened to the game on screen. After `"selection"` and `"hint"` the board is as it was. */
export type Change = "selection" | "hint" | "move" | "undo" | "level" | "game";

/** A game that is shown for a while in place of the player's own, and never stored. */
export type Visit = "practice" | "replay";

/** In the tab's storage: the open game's id, and the attributes under which it was opened. */
const OPEN_ID = "open-id";
const OPENED_WITH = "opened-with";

/** The player's game, kept in step with its save and the records. */
export class Session {
  readonly saves: Saves;
  readonly profile: Profile;
  /** Of the game on screen. */
  state!: State;
  best = 0;
  /** Whether another tab made the last move. */
  isFollowing = false;

  readonly #store: Store;
  readonly #onChange: (change: Change) => void;
  #own!: { game: Game; id: string; saved: string | undefined };
  #visit: { game: Game; kind: Visit } | undefined;

  /** Call `openFor` next. */
  constructor(store: Store, onChange: (change: Change) => void) {
    this.#store = store;
    this.#onChange = onChange;
    this.saves = new Saves(store);
    this.profile = new Profile(store);
  }

  /** The game on screen. */
  get game(): Game {
    return (this.#visit ?? this.#own).game;
  }

  get visiting(): Visit | undefined {
    return this.#visit?.kind;
  }

  get id(): string {
    return this.#own.id;
  }

  /** Opens the game that an element's attributes call for. A reload stays where it was. */
  openFor(options: GameOptions): void {
    const { tab } = this.#store;
    const attributes = JSON.stringify(options);
    const isAny = attributes === "{}";
    const isReload = tab.get(OPENED_WITH) === attributes;
    const own = isReload ? this.saves.get(tab.get(OPEN_ID) ?? "") : undefined;
    const saved = own ?? (isAny ? this.saves.find(() => true) : undefined);

    if (saved && !isSpentDaily(saved)) this.resume(saved);
    else if (saved) this.open({ mode: "daily" });
    else this.open(options, { resumeDailyUnderway: true });
    tab.set(OPENED_WITH, attributes);
  }

  /** Goes to the latest stored game that fits `options`, or starts one. It ends no game. */
  open(options: GameOptions, { resumeDailyUnderway = false } = {}): void {
    const wanted = borrow(new Game(options), ({ state, options }) => ({ state, options }));
    const fits = ({ state, options: savedOptions }: SavedGame): boolean =>
      state.mode === wanted.state.mode &&
      (state.date === wanted.state.date || (resumeDailyUnderway && isUnderway(state))) &&
      (options.seed === undefined || state.seed === wanted.state.seed) &&
      (options.rules === undefined || state.rules === wanted.state.rules) &&
      ((options.board ?? options.link) === undefined ||
        JSON.stringify(savedOptions) === JSON.stringify(wanted.options));
    const saved = this.saves.find(fits);
    if (saved) this.resume(saved);
    else this.#begin(new Game(options));
  }

  /** The stored game that `start` would end. */
  endedBy(options: GameOptions): SavedGame | undefined {
    const { mode, date } = borrow(new Game(options), (game) => game.state);
    const fits = ({ state }: SavedGame): boolean => state.mode === mode && state.date === date;
    const own = this.#own && this.saves.get(this.#own.id);
    return own && fits(own) ? own : this.saves.find(fits);
  }

  /** Starts a game in place of the one that its mode had. */
  start(options: GameOptions): void {
    const ended = this.endedBy(options);
    if (ended) {
      borrow(Game.restore(ended.text), (game) => this.profile.note(game, ended.id));
      this.saves.remove(ended.id);
    }
    this.#begin(new Game(options));
  }

  resume({ id, text }: SavedGame): void {
    this.#adopt(Game.restore(text), id, text);
    this.#commit("game");
  }

  /** Runs `act`, which says what it changed, on the game on screen. Returns whether it did. */
  change(act: (game: Game) => Change | undefined): boolean {
    const change = act(this.game);
    if (change) this.#commit(change);
    return change !== undefined;
  }

  visit(game: Game, kind: Visit): void {
    this.#visit?.game.free();
    this.#visit = { game, kind };
    this.#commit("game");
  }

  leave(): void {
    if (!this.#visit) return;
    this.#visit.game.free();
    this.#visit = undefined;
    this.#commit("game");
  }

  /** Call when another tab or element has written `name`. */
  hearOf(name: string): void {
    const { id, game, saved } = this.#own;
    if (name !== nameOf(id)) return;
    const stored = this.saves.get(id);
    if (stored && stored.text !== saved) {
      game.free();
      this.#own = { game: Game.restore(stored.text), id, saved: stored.text };
      this.isFollowing = true;
      if (!this.#visit) this.#show("game");
    } else if (!stored && !this.isFollowing && isUnderway(game.state)) {
      // A new game elsewhere does not end the one being played here.
      this.#store.shelf.set(name, saved);
    }
  }

  dispose(): void {
    this.#visit?.game.free();
    this.#own?.game.free();
  }

  #begin(game: Game): void {
    const { mode, date } = game.state;
    for (const { id, state } of this.saves.all()) {
      if (state.mode === mode && !isUnderway(state)) this.saves.remove(id);
    }
    // Once a day has its result, any further attempt at it is practice.
    if (date && this.profile.daily.results.some((result) => result.date === date)) game.assist();
    // The first board is simply there; later ones make an entrance.
    if (this.#own) game.rainIn();
    this.#adopt(game, newId(), undefined);
    this.#commit("game");
  }

  #adopt(game: Game, id: string, saved: string | undefined): void {
    this.dispose();
    this.#visit = undefined;
    this.#own = { game, id, saved };
  }

  #commit(change: Change): void {
    if (!this.#visit && change !== "selection") {
      const own = this.#own;
      const text = own.game.save();
      own.id = this.saves.write(own.id, own.saved, text);
      own.saved = text;
      this.isFollowing = false;
      if (this.#store.tab.get(OPEN_ID) !== own.id) this.#store.tab.set(OPEN_ID, own.id);
    }
    this.#show(change);
  }

  #show(change: Change): void {
    this.state = this.game.state;
    const isDead = this.state.status !== "playing";
    if (!this.#visit && change !== "selection") {
      if (isDead && !this.isFollowing) this.profile.note(this.game, this.#own.id);
      if (change !== "move" || isDead) this.best = this.profile.best(this.game);
    }
    this.#onChange(change);
  }
}

/** A daily board from an earlier visit that is finished or untouched gives way to today's. */
function isSpentDaily({ id, state }: SavedGame): boolean {
  return state.mode === "daily" && begunOn(id) !== today() && !isUnderway(state);
}
