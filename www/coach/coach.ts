import { once } from "../once.ts";
import { codedError } from "../problem.ts";
import type { Cell, Game, MoveReport, State } from "../wasm.ts";
import type { SolverClient } from "./client.ts";
import type { Line, Question } from "./protocol.ts";

const HINT_MS = 250;
/** Work, not time, so that par is the same on every device. */
const PAR_WORK = 1_000_000;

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

/** The question whose answer is par for the board of `game`. */
export function parQuestion(game: Game): Question {
  return { board: game.history()[0].board, rules: game.state.rules, budget: { work: PAR_WORK } };
}

/** Hints and par. The solver's code, its WASM and its worker all wait for the first question. */
export class Coach {
  readonly #lifetime: AbortSignal;
  readonly #client: () => Promise<SolverClient>;
  /** What is left of the last hint's line, while the player follows it. */
  #line: Cell[] = [];
  #hinting: AbortController | undefined;

  constructor(lifetime: AbortSignal) {
    this.#lifetime = lifetime;
    this.#client = once(async () => {
      const client = await (await import("./client.ts")).SolverClient.load();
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
  async hint({ board, rules, boardScore }: State, groups: Cell[][]): Promise<Hint | undefined> {
    this.#hinting?.abort();
    this.#hinting = new AbortController();
    const question = { board, rules, budget: { timeMs: HINT_MS }, known: this.#line };
    const line = await this.ask(question, this.#hinting.signal);
    const cells = line && groups.find((group) => includesCell(group, line.moves[0]));
    if (!line || !cells) return undefined;
    this.#line = line.moves;
    return { cells, remaining: line.score, total: boardScore + line.score };
  }

  /** Call when the position changes, with the move that changed it if there was one. */
  moved(move?: MoveReport): void {
    this.#hinting?.abort();
    const [next, ...rest] = this.#line;
    this.#line = next && move?.kind === "pop" && includesCell(move.cells, next) ? rest : [];
  }
}
