// The solver on the calling thread.
import instantiate from "../../pkg/coach/coach.js";
import { fetchWasm } from "../bytes.ts";
import { once } from "../once.ts";
import type { Line, Question } from "./protocol.ts";
import { breathe, Task } from "./task.ts";

export const fetchSolver: () => Promise<Uint8Array> = once(() =>
  fetchWasm(new URL("../../pkg/coach/coach_bg.wasm", import.meta.url)),
);

export async function solveHere(
  question: Question,
  sliceMs: number,
  signal?: AbortSignal,
): Promise<Line> {
  await instantiate({ module_or_path: await fetchSolver() });
  const task = new Task(question);
  try {
    for (;;) {
      signal?.throwIfAborted();
      const line = task.advance(sliceMs);
      if (line) return line;
      await breathe();
    }
  } finally {
    task.free();
  }
}
