import { withDeadline } from "../util/deadline.ts";
import { MISSING_STATUSES, missingFile } from "../util/missing-file.ts";
import { codedError, isProblem } from "./problem.ts";

/** Enough for the larger file at 50 kbit/s. */
const PATIENCE_MS = 20_000;
const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

export function isWasm(bytes: Uint8Array): boolean {
  return WASM_MAGIC.every((byte, index) => bytes[index] === byte);
}

/** Fetches a WASM file whole, which works whatever MIME type the host gives it. */
export async function fetchWasm(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await withDeadline(PATIENCE_MS, (signal) => read(url, signal)).catch(
    (cause: unknown) => {
      throw isProblem(cause) ? cause : codedError("load", `${url} could not be fetched: ${cause}`);
    },
  );
  // Some hosts answer with their index.html for any file that they lack.
  if (!isWasm(bytes)) throw missingFile(url, "the answer is not a WebAssembly file");
  return bytes;
}

async function read(url: URL, signal: AbortSignal): Promise<Uint8Array<ArrayBuffer>> {
  const response = await request(url, signal);
  const { status } = response;
  if (MISSING_STATUSES.includes(status)) throw missingFile(url, `status ${status}`);
  if (!response.ok) throw new Error(`status ${status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function request(url: URL, signal: AbortSignal): Promise<Response> {
  if (url.origin !== globalThis.origin || url.origin === "null") return fetch(url, { signal });
  // The only kind of request for which WebKit, too, uses the page's preload.
  const response = await fetch(url, { mode: "no-cors", credentials: "include", signal });
  // A redirect to another origin can be read only with CORS.
  return response.type === "opaque" ? fetch(url, { signal }) : response;
}
