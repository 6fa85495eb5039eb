// The solver on the calling thread.
import instantiate from "../../pkg/coach/coach.js";
import { yieldToEventLoop } from "../util/event-loop.ts";
import { once } from "../util/once.ts";
import { readFile } from "../wasm/read.ts";
import type { Answer, AskOptions, Question } from "./protocol.ts";
import { startTask } from "./task.ts";

export const fetchSolver: () => Promise<Uint8Array> = once(() =>
  readFile("coach", () => new URL("../../pkg/coach/coach_bg.wasm", import.meta.url)),
);

export async function loadSolver(): Promise<void> {
  await instantiate({ module_or_path: await fetchSolver() });
}

export async function answerHere<Asked extends Question>(
  question: Asked,
  sliceMs: number,
  { signal, onProgress, onFinding }: AskOptions = {},
): Promise<Answer<Asked>> {
  await loadSolver();
  const task = startTask(question);
  try {
    for (;;) {
      signal?.throwIfAborted();
      const answer = task.advanceFor(sliceMs);
      if (task.progress !== undefined) onProgress?.(task.progress);
      if (onFinding && task.finding) onFinding(task.finding);
      if (answer) return answer as Answer<Asked>;
      await yieldToEventLoop();
    }
  } finally {
    task.free();
  }
}
