// One search for the best line, on the calling thread and as many workers as are asked for.
import { yieldToEventLoop } from "../util/event-loop.ts";
import { SolverClient } from "./client.ts";
import { loadSolver } from "./local.ts";
import type { Finding, LineQuestion, Solution } from "./protocol.ts";
import { startSearch } from "./task.ts";

/** Each may take 128 MB. */
const MOST_THREADS = 16;
/** A worker stops so much sooner than the calling thread, so that its last line arrives in time. */
const DELIVERY_MS = 10;

interface Request extends Pick<LineQuestion, "board" | "rules"> {
  budget: { work: number } | { timeMs: number };
  threads: number;
}

/** An abort is no failure here: it gives the best line so far. */
export async function solveOnThreads(
  { board, rules, budget, threads }: Request,
  sliceMs: number,
  signal?: AbortSignal,
): Promise<Solution> {
  await loadSolver();
  const count = Math.min(threads, MOST_THREADS, cores());
  const question: LineQuestion = { kind: "line", board, rules, budget };
  const search = startSearch({ ...question, thread: { index: 0, count } });
  const workers = signal?.aborted ? 0 : Math.min(count, search.searches) - 1;
  // One for each worker, since Node warns of a signal with more than ten listeners.
  const endings = Array.from({ length: workers }, () => new AbortController());
  const endWorkers = (): void => {
    for (const ending of endings) ending.abort();
  };
  signal?.addEventListener("abort", endWorkers);
  try {
    const isTimed = "timeMs" in budget;
    const workersBudget = isTimed ? { until: Date.now() + budget.timeMs - DELIVERY_MS } : budget;
    const findings: Finding[] = [];
    const others = Promise.allSettled(
      endings.map((ending, worker) => {
        const thread = { index: worker + 1, count };
        return askWorker(
          { ...question, budget: workersBudget, thread },
          ending.signal,
          (finding) => {
            findings[worker] = finding;
          },
        );
      }),
    );
    while (!signal?.aborted && !search.advanceFor(sliceMs)) await yieldToEventLoop();
    // A deadline waits for nobody, but an amount of work must all be done.
    if (isTimed && workers > 0) await yieldToEventLoop();
    if (isTimed) endWorkers();
    for (const [worker, other] of (await others).entries()) {
      if (other.status === "rejected" && !endings[worker].signal.aborted) throw other.reason;
    }
    return findings.reduce(better, search.finding).solution;
  } finally {
    signal?.removeEventListener("abort", endWorkers);
    endWorkers();
    search.free();
  }
}

/** More threads than this would only slow each other down. Node 20 has no `navigator`. */
function cores(): number {
  const system = globalThis.process?.getBuiltinModule?.("node:os");
  return system?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

async function askWorker(
  question: LineQuestion,
  signal: AbortSignal,
  onFinding: (finding: Finding) => void,
): Promise<void> {
  const client = await SolverClient.load();
  // Against a deadline, a second search on the calling thread would only weaken the first.
  const needsWorker = typeof question.budget === "object" && "until" in question.budget;
  try {
    await client.ask(question, { signal, onFinding, needsWorker });
  } finally {
    client.dispose();
  }
}

function better(first: Finding, second: Finding): Finding {
  const lead = first.solution.score - second.solution.score || second.search - first.search;
  const { solution, search } = lead > 0 ? first : second;
  const proven = first.solution.proven || second.solution.proven;
  return { solution: { ...solution, proven }, search };
}
