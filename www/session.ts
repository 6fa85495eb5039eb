import { today } from "./calendar.ts";
import { Profile, RECORDS } from "./storage/profile.ts";
import { begunOn, isUnderway, nameOf, type SavedGame, Saves } from "./storage/saves.ts";
import { Slot } from "./storage/slot.ts";
import type { Store } from "./storage/store.ts";
import { borrow, Game, type GameOptions, type State } from "./wasm.ts";

/** What happened to the game on screen. After `"selection"` and `"hint"` the board is as it was. */
export type Change = "selection" | "hint" | "move" | "undo" | "level" | "game";

/** A game that is shown for a while in place of the player's own, and never stored. */
export type Visit = "practice" | "replay";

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
  #own!: { game: Game; slot: Slot };
  /** Those under which the game was opened, as JSON. */
  #attributes = "";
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
    return this.#own.slot.id;
  }

  /** Opens the game that an element's attributes call for. A reload stays where it was. */
  openFor(options: GameOptions): void {
    const attributes = JSON.stringify(options);
    const isAny = attributes === "{}";
    const own = this.saves.get(this.#store.lastOpen(attributes) ?? "");
    const saved = own ?? (isAny ? this.saves.find(() => true) : undefined);

    if (saved && !isSpentDaily(saved)) this.resume(saved);
    else if (saved) this.open({ mode: "daily" });
    else this.open(options, { resumeDailyUnderway: true });
    this.#attributes = attributes;
    this.#store.noteOpen(this.id, attributes);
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
    const own = this.#own && this.saves.get(this.id);
    return own && fits(own) ? own : this.saves.find(fits);
  }

  /** Starts a game in place of the one that its mode had. */
  start(options: GameOptions): void {
    const ended = this.endedBy(options);
    if (ended) {
      // A finished board was noted by its last move.
      if (ended.state.status === "playing") this.profile.note(ended.text, ended.id);
      this.saves.remove(ended.id);
    }
    this.#begin(new Game(options));
  }

  resume({ id, text }: SavedGame): void {
    this.#adopt(Game.restore(text), new Slot(this.#store, id, text));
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
    this.profile.hearOf(name);
    if (name === nameOf(this.id)) {
      this.#catchUp();
    } else if (name === RECORDS && !this.#visit) {
      this.best = this.profile.best(this.game);
      this.#show("selection");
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
    this.#adopt(game, new Slot(this.#store));
    this.#commit("game");
  }

  #adopt(game: Game, slot: Slot): void {
    this.dispose();
    this.#visit = undefined;
    this.#own = { game, slot };
  }

  #catchUp(): void {
    const own = this.#own;
    const save = own.slot.catchUp();
    this.#store.noteOpen(this.id, this.#attributes);
    if (save === undefined) return;
    own.game.free();
    own.game = Game.restore(save);
    this.isFollowing = true;
    if (!this.#visit) this.#show("game");
  }

  #commit(change: Change): void {
    if (!this.#visit && change !== "selection") {
      const { game, slot } = this.#own;
      const save = game.save();
      // Only the move that ends a board notes it, and before the save, so that a stop
      // between the two can lose that move but never the record.
      if (change === "move" && game.state.status !== "playing") {
        this.profile.note(save, slot.claim(save));
      }
      slot.write(save);
      this.isFollowing = false;
      if (this.#attributes) this.#store.noteOpen(slot.id, this.#attributes);
    }
    this.#show(change);
  }

  #show(change: Change): void {
    this.state = this.game.state;
    const isMidBoard =
      change === "selection" || (change === "move" && this.state.status === "playing");
    if (!this.#visit && !isMidBoard) this.best = this.profile.best(this.game);
    this.#onChange(change);
  }
}

/** A daily board from an earlier visit that is finished or untouched gives way to today's. */
function isSpentDaily({ id, state }: SavedGame): boolean {
  return state.mode === "daily" && begunOn(id) !== today() && !isUnderway(state);
}
