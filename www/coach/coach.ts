import { loadChunk } from "../util/load-chunk.ts";
import { once } from "../util/once.ts";
import { codedError, isProblem } from "../wasm/problem.ts";
import type { SolverClient } from "./client.ts";
import type { Answer, AskOptions, Question } from "./protocol.ts";

/** Answers questions. The solver's code, its WASM and its worker all wait for the first. */
export class Coach {
  readonly #lifetime: AbortSignal;
  readonly #client: () => Promise<SolverClient>;

  constructor(lifetime: AbortSignal) {
    this.#lifetime = lifetime;
    this.#client = once(async () => {
      const client = await (await loadChunk(() => import("./client.ts"))).SolverClient.load();
      lifetime.addEventListener("abort", () => client.dispose());
      return client;
    });
  }

  /** `undefined` if the signal aborts first, or the element goes. */
  async ask<Asked extends Question>(
    question: Asked,
    { signal, onProgress }: AskOptions = {},
  ): Promise<Answer<Asked> | undefined> {
    const wanted = new AbortController();
    for (const source of [this.#lifetime, signal]) {
      if (source?.aborted) return undefined;
      source?.addEventListener("abort", () => wanted.abort(), { signal: wanted.signal });
    }
    try {
      const client = await this.#client();
      const answer = await client.ask(question, { signal: wanted.signal, onProgress });
      return wanted.signal.aborted ? undefined : (answer as Answer<Asked>);
    } catch (error) {
      if (wanted.signal.aborted) return undefined;
      const facts = isProblem(error) ? error.facts : [];
      throw codedError("no-coach", `the coach could not be started: ${error}`, ...facts);
    } finally {
      wanted.abort();
    }
  }
}
