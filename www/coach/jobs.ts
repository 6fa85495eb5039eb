import type { Cell, Job } from "../wasm/index.ts";
import type { Coach } from "./coach.ts";

/** `moves` is missing if the coach has failed, with this `error`. */
export type OnAnswer = (job: Job, moves: Cell[] | undefined, error?: unknown) => void;

/** Keeps the coach at work on the jobs that the game wants done. */
export class Jobs {
  readonly #coach: Coach;
  readonly #onAnswer: OnAnswer;
  readonly #running = new Map<number, AbortController>();

  constructor(coach: Coach, onAnswer: OnAnswer) {
    this.#coach = coach;
    this.#onAnswer = onAnswer;
  }

  /** Begins those that are new, and cancels all that are not among them. */
  run(jobs: Job[]): void {
    for (const [id, work] of this.#running) {
      if (jobs.some((job) => job.id === id)) continue;
      work.abort();
      this.#running.delete(id);
    }
    for (const job of jobs.filter(({ id }) => !this.#running.has(id))) {
      const work = new AbortController();
      this.#running.set(job.id, work);
      this.#coach.ask(job.question, { signal: work.signal }).then(
        (line) => line && this.#onAnswer(job, line.moves),
        (error: unknown) => this.#onAnswer(job, undefined, error),
      );
    }
  }
}
