import type { Cell, RulesName, Turn } from "../wasm.ts";
import { type Coach, includesCell } from "./coach.ts";
import type { Line } from "./protocol.ts";

/** Shared among a board's positions, so that a large board's review is no slower. */
const REVIEW_WORK = 4_000_000;
const MOST_WORK_A_POSITION = 200_000;

/** The best way found from one position. It may start with the player's own moves, items included. */
interface Way {
  /** The board score at its end. */
  reachable: number;
  /** The turn at which it leaves the player's game. */
  fork: number;
  /** The pops from there on. */
  line: Cell[];
}

export interface Verdict extends Way {
  /** How much of `reachable` the player's move gave up. */
  cost: number;
}

export interface ReviewJob {
  turns: Turn[];
  rules: RulesName;
  /** For the first position, so that the chart starts no lower than par. */
  par(): Promise<Line | undefined>;
  signal: AbortSignal;
  onProgress(done: number): void;
}

/** One verdict for each turn, or `undefined` if cancelled. */
export async function review(coach: Coach, job: ReviewJob): Promise<Verdict[] | undefined> {
  const { turns, rules, par, signal, onProgress } = job;
  const budget = { work: Math.min(MOST_WORK_A_POSITION, Math.ceil(REVIEW_WORK / turns.length)) };
  const ways: Way[] = [];

  // Backwards, so that what was found after a move also counts before it.
  for (let index = turns.length - 1; index >= 0; index--) {
    const { board, points } = turns[index];
    const found = await (index === 0 ? par() : coach.ask({ board, rules, budget }, signal));
    if (!found || signal.aborted) return undefined;
    const way = { reachable: points + found.score, fork: index, line: found.moves };
    const after: Way | undefined = ways[index + 1];
    ways[index] = after && after.reachable >= way.reachable ? after : way;
    onProgress(turns.length - index);
  }

  // Forwards, so that a player who made the solver's move is never blamed for it.
  turns.forEach(({ move }, index) => {
    const { reachable, fork, line } = ways[index];
    if (fork === index && move?.kind === "pop" && includesCell(move.cells, line[0])) {
      ways[index + 1] = { reachable, fork: index + 1, line: line.slice(1) };
    }
  });

  return ways.map((way, index) => ({
    ...way,
    cost: way.reachable - (ways[index + 1] ?? way).reachable,
  }));
}
