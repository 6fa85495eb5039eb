// Ways to start the solver's worker. A host may forbid any of them, by an exception or an error event.
import { files } from "../wasm/files.ts";

export type SolverWorker = Pick<Worker, "onmessage" | "onerror" | "terminate"> & {
  postMessage(message: unknown): void;
};
type Route = () => SolverWorker;

/** The worker's text. Only the package has it, since only its files can be moved by a bundler. */
const SCRIPT: string | undefined = import.meta.env?.COACH_WORKER;

function workerUrl(): string {
  return new URL("../../pkg/coach/coach-worker.js", import.meta.url).href;
}

function fromText(script: string): Worker {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return new Worker(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Node's threads, dressed on both sides as a web worker. */
function inNode(threads: typeof import("node:worker_threads"), script: string): SolverWorker {
  const scope = `const { parentPort } = process.getBuiltinModule("node:worker_threads");
    globalThis.postMessage = parentPort.postMessage.bind(parentPort);
    globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);`;
  const thread = new threads.Worker(scope + script, { eval: true });
  const worker: SolverWorker = {
    onmessage: null,
    onerror: null,
    postMessage: (message) => thread.postMessage(message),
    terminate: () => void thread.terminate(),
  };
  const asWorker = worker as Worker;
  thread.on("message", (data) => asWorker.onmessage?.(new MessageEvent("message", { data })));
  thread.on("error", () => asWorker.onerror?.(new Event("error") as ErrorEvent));
  return worker;
}

/** In the order in which to try them. */
export function workerRoutes(): Route[] {
  const fromFile: Route[] = [
    () => new Worker(workerUrl()),
    // A worker must come from the page's origin, but may then import a script from any other.
    () => fromText(`importScripts(${JSON.stringify(workerUrl())})`),
  ];
  if (!SCRIPT) return fromFile;
  // An import would trip up bundlers.
  const threads =
    !globalThis.Worker && globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) return [() => inNode(threads, SCRIPT)];
  const fromScript: Route = () => fromText(SCRIPT);
  if (import.meta.env.MODE === "inline") return [fromScript];
  // Where the solver's WASM had to be given, its worker's file has most likely been left behind.
  return files.coach ? [fromScript, ...fromFile] : [...fromFile, fromScript];
}
