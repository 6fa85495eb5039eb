// The solver on the calling thread.
import instantiate from "../../pkg/coach/coach.js";
import { yieldToEventLoop } from "../util/event-loop.ts";
import { once } from "../util/once.ts";
import { readFile } from "../wasm/read.ts";
import type { Answer, AskOptions, LineQuestion, Question, Solution } from "./protocol.ts";
import { startSearch, startTask } from "./task.ts";

/** Enough for a fair line, in well under a tenth of a second. */
const QUICK_WORK = 30_000;

export const fetchSolver: () => Promise<Uint8Array> = once(() =>
  readFile("coach", () => new URL("../../pkg/coach/coach_bg.wasm", import.meta.url)),
);

export async function answerHere<Asked extends Question>(
  question: Asked,
  sliceMs: number,
  { signal, onProgress }: AskOptions = {},
): Promise<Answer<Asked>> {
  await instantiate({ module_or_path: await fetchSolver() });
  const task = startTask(question);
  try {
    for (;;) {
      signal?.throwIfAborted();
      const answer = task.advanceFor(sliceMs);
      if (task.progress !== undefined) onProgress?.(task.progress);
      if (answer) return answer as Answer<Asked>;
      await yieldToEventLoop();
    }
  } finally {
    task.free();
  }
}

/** An abort is no failure here: it gives the best line so far. */
export async function solveHere(
  question: LineQuestion,
  sliceMs: number,
  signal?: AbortSignal,
): Promise<Solution> {
  await instantiate({ module_or_path: await fetchSolver() });
  const search = startSearch(question);
  try {
    while (!signal?.aborted && !search.advanceFor(sliceMs)) await yieldToEventLoop();
    if (!signal?.aborted) return search.solution;
    // A long search may not have finished its first pass.
    const quick = await solveHere({ ...question, budget: { work: QUICK_WORK } }, sliceMs);
    return quick.score > search.solution.score ? quick : search.solution;
  } finally {
    search.free();
  }
}
