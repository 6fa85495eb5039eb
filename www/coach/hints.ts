import { includesCell } from "../util/cells.ts";
import type { Cell, MoveReport, State } from "../wasm/index.ts";
import type { Coach } from "./coach.ts";
import type { AdvisedLine as Line, Reason } from "./protocol.ts";

/** More positions than the longest game on the largest board has. */
const REMEMBERED_LINES = 600;

export interface Hint {
  /** The group to pop. */
  cells: Cell[];
  /** What the board can still yield from here, bonus included. */
  remaining: number;
  /** The same, with the points already made on this board. */
  total: number;
  /** On a board with a goal, whether the line that starts here meets it. */
  meetsGoal?: boolean;
}

/** A hint, with its reason where the board has no goal. */
export interface Advice {
  hint: Hint;
  reason?: Reason;
}

/** Where lines are kept for after a reload. */
export interface Shelf {
  line(position: string): Line | undefined;
  keepLine(position: string, line: Line): unknown;
}

/** All that the solver needs to know of a game. */
export type SolverInput = Pick<State, "board" | "rules"> &
  Partial<Pick<State, "goal" | "moves" | "score">>;

export function keyOf({ board, rules, goal, moves, score }: SolverInput): string {
  // How a goal stands depends on the way here, too.
  return `${rules}/${board}${goal ? JSON.stringify([goal, moves, score]) : ""}`;
}

function isBetter(line: Line, other: Line): boolean {
  return line.meetsGoal === other.meetsGoal ? line.score > other.score : line.meetsGoal === true;
}

/** Asks for hints, and remembers their lines so that no later one promises less. */
export class Hints {
  readonly #coach: Pick<Coach, "ask">;
  readonly #shelf: Shelf;
  /** The best line that was shown from each position, so that a promise outlasts an undo. */
  readonly #lines = new Map<string, Line>();
  /** That of the position on screen. */
  #line: Line | undefined;
  #asking: AbortController | undefined;

  constructor(coach: Pick<Coach, "ask">, shelf: Shelf) {
    this.#coach = coach;
    this.#shelf = shelf;
  }

  /** `undefined` if the position changes before the answer comes. */
  async find(state: State, groups: Cell[][], link: string): Promise<Advice | undefined> {
    const { board, rules, boardScore, goal } = state;
    const known = this.#line?.moves;
    this.#asking?.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const line: Line | undefined = await this.#coach.ask(
      goal
        ? { kind: "advice", link, known }
        : { kind: "line", board, rules, budget: "hint", known },
      { signal },
    );
    const cells = line && groups.find((group) => includesCell(group, line.moves[0]));
    if (!line || !cells || signal.aborted) return undefined;
    // The solver has replayed the known line, so its answer is at least as good.
    this.#keep(keyOf(state), line);
    const hint = { cells, remaining: line.score, total: boardScore + line.score };
    if (goal) return { hint: { ...hint, meetsGoal: line.meetsGoal } };
    const reason = await this.#coach.ask({ kind: "reason", link, line: line.moves }, { signal });
    return signal.aborted ? undefined : { hint, reason };
  }

  /** No hint for `position`, which is on screen, will promise less than `line` yields. */
  remember(position: SolverInput, line: Line): void {
    const key = keyOf(position);
    const known = this.#known(key);
    this.#keep(key, known && isBetter(known, line) ? known : line);
  }

  /** Call with each new position on screen, and the move that led to it if there was one. */
  moved(position: SolverInput, move?: MoveReport): void {
    this.#asking?.abort();
    const line = this.#line;
    if (line?.moves[0] && move?.kind === "pop" && includesCell(move.cells, line.moves[0])) {
      this.remember(position, {
        ...line,
        score: line.score - move.points,
        moves: line.moves.slice(1),
      });
    } else {
      this.#line = this.#known(keyOf(position));
    }
  }

  #known(key: string): Line | undefined {
    return this.#lines.get(key) ?? this.#shelf.line(key);
  }

  #keep(key: string, line: Line): void {
    this.#line = line;
    this.#lines.set(key, line);
    this.#shelf.keepLine(key, line);
    const [oldest] = this.#lines.keys();
    if (this.#lines.size > REMEMBERED_LINES) this.#lines.delete(oldest);
  }
}
