// The headless engine, `popstar/engine`. It needs no DOM.
import type {
  AdvisedLine,
  Assessment,
  Solution as FoundLine,
  Lesson,
  Line,
} from "./coach/protocol.ts";
import { loadChunk } from "./util/load-chunk.ts";
import { refuseFreed } from "./wasm/freed.ts";
import type { Rules as RulesName } from "./wasm/index.ts";
import * as wasm from "./wasm/index.ts";
import { badArgument, checkOptions, codedError, isProblem, type Problem } from "./wasm/problem.ts";

export type {
  BoardReading,
  Cell,
  Cue,
  DayResult,
  Files,
  Frame,
  GameOptions,
  GoalState,
  Item,
  Level,
  ModeName as Mode,
  MoveReport,
  Pack,
  Phase,
  RecordEntry,
  RecordsState,
  Rules as RulesName,
  State,
  Status,
  Turn,
  VerifiedRun,
} from "./wasm/index.ts";

let isLoaded = false;

/** Loads the engine, from `files` if they are given. Calling it again is free. */
export async function init(files?: wasm.Files): Promise<void> {
  await wasm.init(files).catch((cause: unknown) => {
    throw isProblem(cause) ? cause : codedError("load", `the engine could not start: ${cause}`);
  });
  isLoaded = true;
}
export type { AdvisedLine, Assessment, Lesson, Line, Problem };

/** Too early a call would otherwise fail deep in the bindings, with no word of the cause. */
function afterInit<Entry extends object>(entry: Entry): Entry {
  const check = (): void => {
    if (!isLoaded) throw codedError("not-ready", "the engine is not loaded: await init() first");
  };
  return new Proxy(entry, {
    construct(target, args, newTarget) {
      check();
      return Reflect.construct(target as new () => object, args, newTarget);
    },
    // The class itself stays as it is, since in inline.js the element uses it too.
    get(target, key, receiver) {
      const member = Reflect.get(target, key, receiver);
      return key === "restore" && member ? afterInit(member) : member;
    },
    apply(target, self, args) {
      check();
      return Reflect.apply(target as () => unknown, self, args);
    },
  });
}

for (const wasmClass of [wasm.Game, wasm.Records, wasm.DailyLog]) refuseFreed(wasmClass);

export type Game = wasm.Game;
export type Records = wasm.Records;
export type DailyLog = wasm.DailyLog;
export const Game: typeof wasm.Game = afterInit(wasm.Game);
export const Records: typeof wasm.Records = afterInit(wasm.Records);
export const DailyLog: typeof wasm.DailyLog = afterInit(wasm.DailyLog);
export const readBoard: typeof wasm.readBoard = afterInit(wasm.readBoard);
export const readPack: typeof wasm.readPack = afterInit(wasm.readPack);
export const packLink: typeof wasm.packLink = afterInit(wasm.packLink);
export const verify: typeof wasm.verify = afterInit(wasm.verify);

export interface SearchOptions {
  /** How long to search; 1,000 by default. */
  timeMs?: number;
  /** In place of a time: so many units of about a microsecond, for the same line on any device. */
  work?: number;
  /** How many cores to use; 1 by default. The others are workers, which end with the search. */
  threads?: number;
  /** Ends the search early, with the best line so far. */
  signal?: AbortSignal;
}

export interface SolveOptions extends SearchOptions {
  /** Board text, in any form that `Game` reads, or its rows. */
  board: string | readonly string[];
  rules?: RulesName;
}

export interface Solution extends FoundLine {
  /** The rules under which the line makes its score. */
  rules: RulesName;
}

type Position = Pick<wasm.State, "board" | "rules" | "goal" | "novaPop">;

const SEARCH_OPTIONS = ["timeMs", "work", "threads", "signal"];
const DEFAULT_TIME_MS = 1000;
/** Long enough for the pauses to cost nothing, short enough for the host to stay responsive. */
const SLICE_MS = 12;

/**
 * The line with the most points that is found from here to the end of the board, and the points
 * that it adds. The search runs on this thread, in slices. The game is not changed.
 */
export function solve(game: Game, options?: SearchOptions): Promise<Solution>;
/** The same for a board by itself. */
export function solve(options: SolveOptions): Promise<Solution>;
export async function solve(
  subject: Game | SolveOptions,
  options?: SearchOptions,
): Promise<Solution> {
  if (subject instanceof wasm.Game) return solveGame(subject, options);
  if (options !== undefined) throw badArgument("game", "a Game", subject);
  return solveBoard(subject);
}

async function solveGame({ state }: Game, options: SearchOptions | undefined): Promise<Solution> {
  checkOptions(options, SEARCH_OPTIONS);
  checkBudget(options ?? {});
  if (state.rise) throw codedError("not-allowed", "solve cannot play a board whose rows rise");
  // A finished board has paid its bonus already.
  if (state.status !== "playing") return { score: 0, moves: [], proven: true, rules: state.rules };
  return search(state, options ?? {});
}

async function solveBoard(options: SolveOptions): Promise<Solution> {
  checkOptions(options, ["board", "rules", ...SEARCH_OPTIONS]);
  const { board, rules } = options ?? {};
  if (typeof board !== "string" && !Array.isArray(board))
    throw badArgument("board", "board text", board);
  checkBudget(options);
  await init();
  return search(readPosition(board, rules), options);
}

function checkBudget({ timeMs, work, threads, signal }: SearchOptions): void {
  for (const [name, amount] of Object.entries({ timeMs, work })) {
    if (amount !== undefined && !(Number.isFinite(amount) && amount >= 0)) {
      throw badArgument(name, "a finite number, 0 or more", amount);
    }
  }
  if (timeMs !== undefined && work !== undefined) {
    throw badArgument("work", "left out when timeMs is given", work);
  }
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1)) {
    throw badArgument("threads", "a whole number, 1 or more", threads);
  }
  if (signal != null && typeof signal.aborted !== "boolean") {
    throw badArgument("signal", "an AbortSignal", signal);
  }
}

async function search(
  { board, rules, goal, novaPop }: Position,
  { timeMs = DEFAULT_TIME_MS, work, threads = 1, signal }: SearchOptions,
): Promise<Solution> {
  if (goal?.pops !== undefined || novaPop !== undefined || /[^\d.]/.test(board.join(""))) {
    const message = "solve cannot play a board with pieces or a limit on pops: use advise(game)";
    throw codedError("not-allowed", message);
  }
  const budget = work === undefined ? { timeMs } : { work };
  const { solveOnThreads } = await loadChunk(() => import("./coach/solve.ts"));
  return { ...(await solveOnThreads({ board, rules, budget, threads }, SLICE_MS, signal)), rules };
}

function readPosition(board: SolveOptions["board"], rules: RulesName | undefined): Position {
  const stateOf = (board: SolveOptions["board"]): Position =>
    wasm.borrow(new Game({ board, rules }), ({ state }) => state);
  try {
    return stateOf(board);
  } catch (error) {
    // No game starts without stars, but `state.board` may end so.
    const hasNoStars = isProblem(error) && error.code === "no-stars";
    if (!(hasNoStars && Array.isArray(board) && /^\.+$/.test(board.join("")))) throw error;
    return { board: ["."], rules: stateOf("1").rules };
  }
}

/** For each game, the rest of the line that was last advised, by each board on its way. */
const advised = new WeakMap<Game, Map<string, wasm.Cell[]>>();

/**
 * The best line found from here to the end of the board, for its goal if it has one. The game is not
 * changed. One who follows the line and asks again is never told a worse one.
 */
export async function advise(game: Game): Promise<AdvisedLine> {
  if (!(game instanceof wasm.Game)) throw badArgument("game", "a Game", game);
  if (game.state.rise)
    throw codedError("not-allowed", "advise cannot play a board whose rows rise");
  const link = game.link();
  const known = advised.get(game)?.get(positionOf(game));
  const follower = game.branch(game.state.moves);
  try {
    const { answerHere } = await loadChunk(() => import("./coach/local.ts"));
    const line = await answerHere({ kind: "advice", link, known }, SLICE_MS);
    const rests = new Map<string, wasm.Cell[]>();
    line.moves.forEach((cell, made) => {
      rests.set(positionOf(follower), line.moves.slice(made));
      follower.pop(...cell);
    });
    advised.set(game, rests);
    return line;
  } finally {
    follower.free();
  }
}

/**
 * Up to three short lines that a player would have gained by on a finished board, the most useful
 * first. A board with a goal has none. The game is not changed.
 */
export async function lessons(game: Game): Promise<Lesson[]> {
  if (!(game instanceof wasm.Game)) throw badArgument("game", "a Game", game);
  if (game.state.status === "playing") {
    throw codedError("not-allowed", "lessons needs a finished board");
  }
  if (game.state.rise)
    throw codedError("not-allowed", "advise cannot play a board whose rows rise");
  const link = game.link();
  const { answerHere } = await loadChunk(() => import("./coach/local.ts"));
  const teaching = await answerHere({ kind: "lessons", link, hinted: [] }, SLICE_MS);
  return teaching.lessons.map(({ lesson }) => lesson);
}

/**
 * Whether the game can be won from here, with a line that wins, how often a casual player wins it,
 * and marks for its stars. A board without a goal is to be cleared. The game is not changed.
 */
export async function assess(game: Game, options?: { signal?: AbortSignal }): Promise<Assessment> {
  if (!(game instanceof wasm.Game)) throw badArgument("game", "a Game", game);
  checkOptions(options, ["signal"]);
  checkBudget(options ?? {});
  const [link, { rise, status }] = [game.link(), game.state];
  if (rise) throw codedError("not-allowed", "assess cannot play a board whose rows rise");
  const { answerHere } = await loadChunk(() => import("./coach/local.ts"));
  const answer = await answerHere({ kind: "assess", link }, SLICE_MS, { signal: options?.signal });
  // A link does not say that the player has finished a level early.
  return status === "playing" ? answer : { ...answer, moves: [] };
}

function positionOf(game: Game): string {
  return game.state.board.join();
}
