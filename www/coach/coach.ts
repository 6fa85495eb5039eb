import { once } from "../once.ts";
import { codedError } from "../problem.ts";
import { loadChunk } from "../util/load-chunk.ts";
import type { Cell, MoveReport, State } from "../wasm.ts";
import type { SolverClient } from "./client.ts";
import type { Line, Question } from "./protocol.ts";

const HINT_MS = 250;
/** More positions than the longest game on the largest board has. */
const REMEMBERED_LINES = 600;

export interface Hint {
  /** The group to pop. */
  cells: Cell[];
  /** What the board can still yield from here, bonus included. */
  remaining: number;
  /** The same, with the points already made on this board. */
  total: number;
}

export function includesCell(cells: Cell[], [column, row]: Cell): boolean {
  return cells.some((cell) => cell[0] === column && cell[1] === row);
}

/** All that the solver needs to know of a game. */
export type Position = Pick<State, "board" | "rules">;

export function keyOf({ board, rules }: Position): string {
  return `${rules}/${board}`;
}

/** Hints and par. The solver's code, its WASM and its worker all wait for the first question. */
export class Coach {
  readonly #lifetime: AbortSignal;
  readonly #client: () => Promise<SolverClient>;
  /** The best line that was shown from each position, so that a promise outlasts an undo. */
  readonly #lines = new Map<string, Line>();
  /** That of the position on screen. */
  #line: Line | undefined;
  #hinting: AbortController | undefined;

  constructor(lifetime: AbortSignal) {
    this.#lifetime = lifetime;
    this.#client = once(async () => {
      const client = await (await loadChunk(() => import("./client.ts"))).SolverClient.load();
      lifetime.addEventListener("abort", () => client.dispose());
      return client;
    });
  }

  /** `undefined` if `signal` aborts first, or the element goes. */
  async ask(question: Question, signal?: AbortSignal): Promise<Line | undefined> {
    const wanted = new AbortController();
    for (const source of [this.#lifetime, signal]) {
      if (source?.aborted) return undefined;
      source?.addEventListener("abort", () => wanted.abort(), { signal: wanted.signal });
    }
    try {
      const line = await (await this.#client()).ask(question, wanted.signal);
      return wanted.signal.aborted ? undefined : line;
    } catch (error) {
      if (wanted.signal.aborted) return undefined;
      throw codedError("no-coach", `the coach could not be started: ${error}`);
    } finally {
      wanted.abort();
    }
  }

  /** `undefined` if the position changes before the answer comes. */
  async hint(state: State, groups: Cell[][]): Promise<Hint | undefined> {
    const { board, rules, boardScore } = state;
    this.#hinting?.abort();
    this.#hinting = new AbortController();
    const question = { board, rules, budget: { timeMs: HINT_MS }, known: this.#line?.moves };
    const line = await this.ask(question, this.#hinting.signal);
    const cells = line && groups.find((group) => includesCell(group, line.moves[0]));
    if (!line || !cells) return undefined;
    this.remember(state, line);
    return { cells, remaining: line.score, total: boardScore + line.score };
  }

  /** No hint for `position`, which is on screen, will promise less than `line` yields. */
  remember(position: Position, line: Line): void {
    const key = keyOf(position);
    const known = this.#lines.get(key);
    this.#line = known && known.score > line.score ? known : line;
    this.#lines.set(key, this.#line);
    const [oldest] = this.#lines.keys();
    if (this.#lines.size > REMEMBERED_LINES) this.#lines.delete(oldest);
  }

  /** Call with each new position on screen, and the move that led to it if there was one. */
  moved(position: Position, move?: MoveReport): void {
    this.#hinting?.abort();
    const line = this.#line;
    if (line?.moves[0] && move?.kind === "pop" && includesCell(move.cells, line.moves[0])) {
      this.remember(position, { score: line.score - move.points, moves: line.moves.slice(1) });
    } else {
      this.#line = this.#lines.get(keyOf(position));
    }
  }
}
