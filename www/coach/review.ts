import type { Cell, RulesName, Turn } from "../wasm.ts";
import { type Coach, includesCell } from "./coach.ts";
import type { Line, Question } from "./protocol.ts";

/** Shared among a board's positions, so that a large board's review is no slower. */
const REVIEW_WORK = 4_000_000;
const MOST_WORK_A_POSITION = 200_000;

/** One position of a reviewed board. */
export interface Verdict {
  /** The best board score found that can still be reached from it. */
  reachable: number;
  /** The moves that reach it. */
  line: Cell[];
  /** How much of that the player's move gave up. */
  cost: number;
}

export interface ReviewJob {
  turns: Turn[];
  rules: RulesName;
  /** For the first position, so that the chart starts no lower than par. */
  par: Question;
  signal: AbortSignal;
  onProgress(done: number): void;
}

/** One verdict for each turn, or `undefined` if cancelled. */
export async function review(coach: Coach, job: ReviewJob): Promise<Verdict[] | undefined> {
  const { turns, rules, par, signal, onProgress } = job;
  const work = Math.min(MOST_WORK_A_POSITION, Math.ceil(REVIEW_WORK / turns.length));
  const lines: Line[] = [];

  // Backwards, so that what was found after a move also counts before it.
  for (let index = turns.length - 1; index >= 0; index--) {
    const { board, move } = turns[index];
    const line = await coach.ask(index === 0 ? par : { board, rules, budget: { work } }, signal);
    if (!line) return undefined;
    const after = lines[index + 1];
    const isBeaten = move?.kind === "pop" && move.points + after.score >= line.score;
    lines[index] = isBeaten
      ? { score: move.points + after.score, moves: [move.cells[0], ...after.moves] }
      : line;
    onProgress(turns.length - index);
  }

  // Forwards, so that a player who made the solver's move is never blamed for it.
  turns.forEach(({ move }, index) => {
    const { score, moves } = lines[index];
    if (move?.kind === "pop" && includesCell(move.cells, moves[0])) {
      lines[index + 1] = { score: score - move.points, moves: moves.slice(1) };
    }
  });

  const reachable = turns.map(({ points }, index) => points + lines[index].score);
  return lines.map(({ moves }, index) => ({
    reachable: reachable[index],
    line: moves,
    cost: Math.max(0, reachable[index] - (reachable[index + 1] ?? Infinity)),
  }));
}
