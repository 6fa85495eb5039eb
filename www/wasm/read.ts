// Reads a WASM file from wherever a program has put it.
import { missingFile } from "../util/missing-file.ts";
import { type Bytes, fetchWasm, isWasm } from "./fetch.ts";
import { type FileSource, type Files, files } from "./files.ts";
import { badArgument, checkOptions, codedError } from "./problem.ts";

const FILE_NAMES = { wasm: "popstar_bg.wasm", coach: "coach_bg.wasm" };
/** A single letter would be a Windows drive. */
const URL_SCHEME = /^[a-z][a-z\d+.-]+:/i;

const awaitingWasm: (() => void)[] = [];

/** The file that `init` was given, else the one at `ownUrl`. */
export async function readFile(name: keyof Files, ownUrl: () => URL): Promise<Bytes> {
  // An element starts as it is defined. This lets the module that imported it call `init` first.
  await Promise.resolve();
  const source = files[name];
  try {
    return await read(source ?? locate(name, ownUrl));
  } catch (error) {
    if (files[name] === source) throw error;
    return readFile(name, ownUrl);
  }
}

/** Keeps the files that `init` is given, or refuses them all. */
export function takeFiles(given: Files | undefined): void {
  checkOptions(given, ["wasm", "coach"]);
  const checked: Files = {};
  for (const name of ["wasm", "coach"] as const) {
    const value = given?.[name];
    if (value == null) continue;
    checked[name] = asSource(value);
    if (!checked[name]) throw badArgument(name, "a URL, or the bytes of a WebAssembly file", value);
  }
  Object.assign(files, checked);
  if (checked.wasm) for (const listener of awaitingWasm.splice(0)) listener();
}

/** Calls `listener` once, when `init` is next given the game's WASM. */
export function onFilesGiven(listener: () => void): void {
  awaitingWasm.push(listener);
}

/** `undefined` for what is not a URL or bytes. */
function asSource(value: unknown): FileSource | undefined {
  if (typeof value === "string" || value instanceof URL) return value;
  const isBytes = value instanceof ArrayBuffer || ArrayBuffer.isView(value);
  return isBytes && isWasm(bytesOf(value)) ? value : undefined;
}

function locate(name: keyof Files, ownUrl: () => URL): URL {
  try {
    return ownUrl();
  } catch {
    // A bundle that is not an ES module has no address to start from.
    throw missingFile(FILE_NAMES[name], `give it to init({ ${name} }), or import popstar/inline`);
  }
}

async function read(source: FileSource): Promise<Bytes> {
  if (typeof source !== "string" && !(source instanceof URL)) return bytesOf(source).slice();
  const url = source instanceof URL ? source : resolve(source);
  // A fetch would need `data:` in the page's security policy.
  if (url.protocol === "data:" && url.pathname.includes(";base64,")) return decode(url);
  return (url.protocol === "file:" && readFromDisk(url)) || fetchWasm(url);
}

function bytesOf(source: ArrayBuffer | ArrayBufferView): Uint8Array {
  if (!ArrayBuffer.isView(source)) return new Uint8Array(source);
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
}

function resolve(address: string): URL {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  const urls = !base && !URL_SCHEME.test(address) && nodeModule("node:url");
  try {
    return urls ? urls.pathToFileURL(address) : new URL(address, base);
  } catch {
    throw codedError("load", `${address} is not a URL`);
  }
}

function decode({ pathname }: URL): Bytes {
  const text = atob(pathname.slice(pathname.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Node cannot fetch a file. Elsewhere this gives `undefined`. */
function readFromDisk(url: URL): Bytes | undefined {
  const disk = nodeModule("node:fs");
  if (!disk) return undefined;
  if (!disk.existsSync(url)) throw missingFile(url, "there is no such file");
  const bytes = new Uint8Array(disk.readFileSync(url));
  if (!isWasm(bytes)) throw codedError("load", `${url} is not a WebAssembly file`);
  return bytes;
}

/** An import would trip up bundlers. */
function nodeModule<Name extends "node:fs" | "node:url">(name: Name) {
  return globalThis.process?.getBuiltinModule?.(name);
}
