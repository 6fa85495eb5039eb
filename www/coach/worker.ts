// The solver's worker. The newest question goes first, so a hint never waits for a par.
import { initSync } from "../../pkg/coach/coach.js";
import { yieldToEventLoop } from "../util/event-loop.ts";
import type { Reply, Request } from "./protocol.ts";
import { startTask, type Task } from "./task.ts";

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
    const answer = task.advanceFor(SLICE_MS);
    reply({ kind: "worked", id, progress: task.progress, finding: task.finding, answer });
    if (answer) drop(id);
    await yieldToEventLoop();
  }
  isWorking = false;
}

async function handle(request: Request): Promise<void> {
  if (request.kind === "load") {
    initSync({ module: request.wasm });
    reply({ kind: "loaded" });
  } else if (request.kind === "cancel") {
    drop(request.id);
  } else {
    tasks.set(request.id, startTask(request.question));
    if (!isWorking) await work();
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  handle(data).catch(() => reply({ kind: "failed" }));
});
