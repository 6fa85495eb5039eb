import { withDeadline } from "../util/deadline.ts";
import { codedError, isProblem } from "./problem.ts";

/** Enough for the larger file at 50 kbit/s. */
const PATIENCE_MS = 20_000;
const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

/** Fetches a WASM file whole, which works whatever MIME type the host gives it. */
export async function fetchWasm(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await withDeadline(PATIENCE_MS, (signal) => read(url, signal)).catch(
    (cause: unknown) => {
      throw isProblem(cause) ? cause : codedError("load", `${url} could not be fetched: ${cause}`);
    },
  );
  if (!WASM_MAGIC.every((byte, index) => bytes[index] === byte)) {
    throw codedError("load", `${url} is not a WebAssembly file`);
  }
  return bytes;
}

async function read(url: URL, signal: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  // Node cannot fetch a file, and an import of node:fs would trip up bundlers.
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("node:fs");
  if (files) return new Uint8Array(files.readFileSync(url));

  const response = await request(url, signal);
  if (!response.ok) throw codedError("load", `${url} answered with status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function request(url: URL, signal: AbortSignal): Promise<Response> {
  if (url.origin !== globalThis.origin || url.origin === "null") return fetch(url, { signal });
  // The only kind of request for which WebKit, too, uses the page's preload.
  const response = await fetch(url, { mode: "no-cors", credentials: "include", signal });
  // A redirect to another origin can be read only with CORS.
  return response.type === "opaque" ? fetch(url, { signal }) : response;
}
