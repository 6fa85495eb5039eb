import { withDeadline } from "../util/deadline.ts";
import { MISSING_STATUSES, missingFile } from "../util/missing-file.ts";
import { codedError, isProblem } from "./problem.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Enough for the game's file at 50 kbit/s. */
const PATIENCE_MS = 30_000;
const WASM_MAGIC = [0x00, 0x61, 0x73, 0x6d];

export function isWasm(bytes: Uint8Array): boolean {
  return WASM_MAGIC.every((byte, index) => bytes[index] === byte);
}

/** Fetches a WASM file whole, which works whatever MIME type the host gives it. */
export async function fetchWasm(url: URL): Promise<Bytes> {
  const cached = await fetchBytes(url, "default");
  if (WebAssembly.validate(cached)) return cached;
  // The browser may have kept a bad answer that the host has since put right.
  const fresh = await fetchBytes(url, "reload");
  if (WebAssembly.validate(fresh)) return fresh;
  // Some hosts answer with their index.html for any file that they lack.
  if (!isWasm(fresh)) throw missingFile(url, "the answer is not a WebAssembly file");
  throw codedError("load", `${url} arrived cut short or damaged`);
}

async function fetchBytes(url: URL, cache: RequestCache): Promise<Bytes> {
  try {
    return await withDeadline(PATIENCE_MS, (signal) => read(url, { cache, signal }));
  } catch (cause) {
    throw isProblem(cause) ? cause : codedError("load", `${url} could not be fetched: ${cause}`);
  }
}

async function read(url: URL, options: RequestInit): Promise<Bytes> {
  const response = await request(url, options);
  const { status } = response;
  if (MISSING_STATUSES.includes(status)) throw missingFile(url, `status ${status}`);
  if (!response.ok) throw new Error(`status ${status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function request(url: URL, options: RequestInit): Promise<Response> {
  if (url.origin !== globalThis.origin || url.origin === "null") return fetch(url, options);
  // The only kind of request for which WebKit, too, uses the page's preload.
  const response = await fetch(url, { ...options, mode: "no-cors", credentials: "include" });
  // A redirect to another origin can be read only with CORS.
  return response.type === "opaque" ? fetch(url, options) : response;
}
