import type { Coach } from "../coach/coach.ts";
import type {
  AskOptions,
  Attempt,
  FinishedBoard,
  Foresight,
  Lesson,
  ReviewReport,
  Teaching,
} from "../coach/protocol.ts";
import type { HintBook } from "../storage/hint-book.ts";
import type { SavedGame } from "../storage/saves.ts";
import {
  borrow,
  type Cell,
  type DailyState,
  dayMarks,
  Game,
  type GameOptions,
  isJustAfter,
  type MoveReport,
  type PuzzleRecord,
  type RecordsState,
  restartOptions,
  type StarMap,
  viewOf,
} from "../wasm/index.ts";
import type { Highlights } from "./highlights.ts";
import type { Par } from "./par.ts";
import type { Session } from "./session.ts";

export interface ArchiveSources {
  session: Session;
  par: Par;
  coach: Pick<Coach, "ask">;
  book: HintBook;
  highlights: Highlights;
}

/** Answers the screens' questions about the open game and the player's past. It changes no game. */
export class Archive {
  readonly highlights: Pick<Highlights, "of">;

  readonly #session: Session;
  readonly #par: Par;
  readonly #coach: Pick<Coach, "ask">;
  readonly #book: HintBook;

  constructor({ session, par, coach, book, highlights }: ArchiveSources) {
    this.highlights = highlights;
    this.#session = session;
    this.#par = par;
    this.#coach = coach;
    this.#book = book;
  }

  get records(): RecordsState {
    return this.#session.profile.records;
  }

  get daily(): DailyState {
    return this.#session.profile.daily;
  }

  get journey(): StarMap {
    return this.#session.profile.read((profile) => profile.journey);
  }

  /** Of the game on screen. */
  get save(): string {
    return this.#session.game.save();
  }

  /** The moves that wait to be redone in the game on screen. */
  movesAhead(): MoveReport[] {
    return borrow(Game.restore(this.save), (game) => {
      const moves: MoveReport[] = [];
      while (game.redo() && game.lastMove) moves.push(game.lastMove);
      return moves;
    });
  }

  get puzzles(): PuzzleRecord {
    return this.#session.profile.read((profile) => profile.puzzles);
  }

  /** The save of the board on screen if it is finished, else of the last one that was. */
  get boardToReview(): string | undefined {
    const { game, role, profile } = this.#session;
    return role === "own" && viewOf(game, role).canBeReviewed ? game.save() : profile.lastBoard;
  }

  /** The save to send to a friend: straight after a passed level, the board that was played. */
  get boardToSend(): string {
    const { game, profile } = this.#session;
    const { lastBoard } = profile;
    const isAfter = lastBoard && borrow(Game.restore(lastBoard), (last) => isJustAfter(game, last));
    return isAfter ? lastBoard : game.save();
  }

  /** The link of the game that the player is up against. */
  get rivalLink(): string | undefined {
    return this.#session.game.options.link;
  }

  /** The stars that are certain for each of these days; none for a day without a result. */
  starsOn(dates: string[]): (number | undefined)[] {
    return this.#session.profile.read((profile) => dates.map((date) => profile.starsOn(date)));
  }

  /** The scores for a day's second star and its third, once its par is known. */
  marksOn(date: string): [number, number] | undefined {
    const par = this.daily.results.find((it) => it.date === date)?.par ?? this.#par.onDay(date);
    return par === undefined ? undefined : dayMarks(par);
  }

  restartOptions(pinnedSeed: string | undefined): GameOptions {
    return restartOptions(this.#session.ownGame, pinnedSeed);
  }

  /** The stored game that opening `options` would go on with. */
  fitting(options: GameOptions): SavedGame | undefined {
    const { saves } = this.#session;
    const opening = saves.ask((library) => library.open(options));
    return opening.kind === "resume" ? saves.get(opening.id) : undefined;
  }

  /** The stored game that starting `options` would end. */
  endedBy(options: GameOptions): SavedGame | undefined {
    return this.#session.endedBy(options);
  }

  /** Up to `most` stored games that wait for the player, beside the open one. */
  otherGames(most: number): SavedGame[] {
    const { saves, id: open } = this.#session;
    const ids = saves.ask((library) => library.waiting(most + 1)).filter((id) => id !== open);
    return ids.slice(0, most).flatMap((id) => saves.get(id) ?? []);
  }

  /** The ids of the stored games that the player may throw away. */
  discardable(): string[] {
    return this.#session.discardable();
  }

  /** Works out par for the board of these options, and so gives a day its marks, and its result its stars. */
  async awardStars(options: GameOptions): Promise<void> {
    await this.#par.of(borrow(new Game(options), (game) => game.save()));
  }

  /** `undefined` if it is cancelled. */
  async review(save: string, options: AskOptions): Promise<ReviewReport | undefined> {
    const par = await this.#par.of(save);
    return (
      par && this.#coach.ask({ kind: "review", ...this.#finished(save), par: par.moves }, options)
    );
  }

  lessons(save: string, options: AskOptions): Promise<Teaching | undefined> {
    return this.#coach.ask({ kind: "lessons", ...this.#finished(save) }, options);
  }

  /** How the game on screen stands as a try at `lesson`. */
  judge(lesson: Lesson, options: AskOptions): Promise<Attempt | undefined> {
    return this.#coach.ask({ kind: "attempt", link: this.#session.game.link(), lesson }, options);
  }

  /** Of the game on screen. It is not help, and marks nothing. */
  foresee(selected: Cell | undefined, options: AskOptions): Promise<Foresight | undefined> {
    const link = this.#session.game.link();
    return this.#coach.ask({ kind: "foresight", link, selected }, options);
  }

  #finished(save: string): FinishedBoard {
    return borrow(Game.restore(save), (game) => ({
      link: game.link(),
      hinted: this.#book.hintedTurns(game.history()),
    }));
  }
}
