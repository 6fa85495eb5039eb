import { answerHere, fetchSolver } from "./local.ts";
import type { Answer, AskOptions, Question, Reply, Request } from "./protocol.ts";
import { type SolverWorker, workerRoutes } from "./routes.ts";

const MAIN_THREAD_SLICE_MS = 3;
/** A working worker reports many times a second; one that was killed says nothing at all. */
const SILENCE_MS = 4000;
const MAX_REPLACEMENTS = 2;

interface Pending {
  question: Question;
  options: AskOptions;
  resolve(answer: Answer | Promise<Answer>): void;
}

/** Puts questions to the solver: in a worker if the host allows one, else in short slices here. */
export class SolverClient {
  readonly #wasm: Uint8Array;
  readonly #routes = workerRoutes();
  readonly #pending = new Map<number, Pending>();
  #lastId = 0;
  #worker: SolverWorker | undefined;
  #route = 0;
  #hasSpoken = false;
  #replacements = 0;
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  static async load(): Promise<SolverClient> {
    return new SolverClient(await fetchSolver());
  }

  private constructor(wasm: Uint8Array) {
    this.#wasm = wasm;
  }

  /** Rejects as soon as the signal aborts. */
  async ask(question: Question, options: AskOptions & { signal: AbortSignal }): Promise<Answer> {
    const { signal } = options;
    signal.throwIfAborted();
    const id = ++this.#lastId;
    const settled = new AbortController();
    return new Promise<Answer>((resolve, reject) => {
      const cancel = (): void => {
        this.#pending.delete(id);
        this.#post({ kind: "cancel", id });
        this.#watch();
        reject(signal.reason);
      };
      signal.addEventListener("abort", cancel, { signal: settled.signal });
      this.#pending.set(id, { question, options, resolve });
      if (this.#worker) this.#post({ kind: "ask", id, question });
      else this.#start();
      this.#watch();
    }).finally(() => settled.abort());
  }

  dispose(): void {
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #start(): void {
    const worker = this.#createWorker();
    if (!worker) {
      for (const { question, options, resolve } of this.#pending.values()) {
        if (!options.needsWorker) resolve(answerHere(question, MAIN_THREAD_SLICE_MS, options));
      }
      this.#pending.clear();
      return;
    }
    this.#worker = worker;
    this.#hasSpoken = false;
    worker.onmessage = ({ data }: { data: Reply }) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#replace();
    };
    this.#post({ kind: "load", wasm: this.#wasm });
    for (const [id, { question }] of this.#pending) this.#post({ kind: "ask", id, question });
  }

  #createWorker(): SolverWorker | undefined {
    for (; this.#route < this.#routes.length; this.#route++) {
      try {
        return this.#routes[this.#route]();
      } catch {
        // Forbidden here; the next route may not be.
      }
    }
    return undefined;
  }

  #receive(reply: Reply): void {
    if (reply.kind === "failed") {
      this.#replace();
      return;
    }
    this.#hasSpoken = true;
    if (reply.kind === "worked") this.#pass(reply);
    this.#watch();
  }

  #pass({ id, progress, finding, answer }: Extract<Reply, { kind: "worked" }>): void {
    const pending = this.#pending.get(id);
    if (progress !== undefined) pending?.options.onProgress?.(progress);
    if (finding) pending?.options.onFinding?.(finding);
    if (!answer) return;
    this.#replacements = 0;
    pending?.resolve(answer);
    this.#pending.delete(id);
  }

  #replace(): void {
    this.dispose();
    if (!this.#hasSpoken || ++this.#replacements > MAX_REPLACEMENTS) this.#route++;
    if (this.#pending.size > 0) this.#start();
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#pending.size > 0) this.#watchdog = setTimeout(() => this.#replace(), SILENCE_MS);
  }

  #post(request: Request): void {
    this.#worker?.postMessage(request);
  }
}
