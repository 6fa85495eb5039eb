import { isProblem, type Problem } from "../wasm/problem.ts";

export interface FaultHandlers {
  /** Something that was seen coming, to be put to the player. */
  onProblem(problem: Problem): void;
  /** Any other error means that the engine is broken. */
  onCrash(error: unknown): void;
}

/** Catches what goes wrong while a game runs. Once `lifetime` has aborted, it runs nothing. */
export class Faults {
  readonly #handlers: FaultHandlers;
  readonly #lifetime: AbortSignal;

  constructor(handlers: FaultHandlers, lifetime: AbortSignal) {
    this.#handlers = handlers;
    this.#lifetime = lifetime;
  }

  readonly guard = <T>(work: () => T): T | undefined => {
    if (this.#lifetime.aborted) return undefined;
    try {
      return work();
    } catch (error) {
      this.handle(error);
      return undefined;
    }
  };

  /** Guards work that goes on in the background. */
  readonly watch = (work: Promise<unknown>): void => {
    work.catch(this.handle);
  };

  readonly handle = (error: unknown): void => {
    if (this.#lifetime.aborted) return;
    if (isProblem(error)) this.#handlers.onProblem(error);
    else this.#handlers.onCrash(error);
  };
}
