// The solver's worker. The newest question goes first, so a hint never waits for a par.
import { initSync } from "../../pkg/coach/coach.js";
import type { Reply, Request } from "./protocol.ts";
import { breathe, Task } from "./task.ts";

const SLICE_MS = 20;

const tasks = new Map<number, Task>();
let isWorking = false;

function reply(message: Reply): void {
  postMessage(message);
}

function drop(id: number): void {
  tasks.get(id)?.free();
  tasks.delete(id);
}

async function work(): Promise<void> {
  isWorking = true;
  while (tasks.size > 0) {
    const [id, task] = [...tasks][tasks.size - 1];
    const line = task.advance(SLICE_MS);
    if (line) drop(id);
    reply(line ? { kind: "answer", id, line } : { kind: "alive" });
    await breathe();
  }
  isWorking = false;
}

async function handle(request: Request): Promise<void> {
  if (request.kind === "load") {
    initSync({ module: request.wasm });
    reply({ kind: "alive" });
  } else if (request.kind === "cancel") {
    drop(request.id);
  } else {
    tasks.set(request.id, new Task(request.question));
    if (!isWorking) await work();
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  handle(data).catch(() => reply({ kind: "failed" }));
});
