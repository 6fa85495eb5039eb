// The game's WASM as the site has it: what a first pop needs, and the rest when it is wanted.
// scripts/build/split.mjs makes the two files.
import { __link_rest } from "../../pkg/game/popstar.js";
import { once } from "../util/once.ts";
import { fetchWasm } from "./fetch.ts";

type Functions = Record<string, (...args: unknown[]) => unknown>;

/** For the instance that is running. After a panic there is a new one, which is linked afresh. */
let link: { imports(): WebAssembly.Imports; rest?: WebAssembly.Instance };
let restModule: WebAssembly.Module | undefined;

export function readFirst(): Promise<Uint8Array<ArrayBuffer>> {
  return fetchWasm(new URL("../../pkg/game/split/popstar_bg.wasm", import.meta.url));
}

// No program can give the site other files.
export function takeFiles(): void {}
export function onFilesGiven(): void {}

function restUrl(): URL {
  return new URL("../../pkg/game/split/rest.wasm", import.meta.url);
}

export const loadRest: () => Promise<void> = once(async () => {
  restModule ??= await WebAssembly.compile(await fetchWasm(restUrl()));
  const current = link;
  current.rest ??= await WebAssembly.instantiate(restModule, current.imports());
});

/** The engine's calls are synchronous, so one that comes before `loadRest` has to block. */
function fetchRestNow(): WebAssembly.Module {
  const request = new XMLHttpRequest();
  request.open("GET", restUrl(), false);
  // The only way for a blocking request to read bytes.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return new WebAssembly.Module(Uint8Array.from(request.responseText, (it) => it.charCodeAt(0)));
}

__link_rest((imports) => {
  const own: typeof link = { imports };
  link = own;
  const call = (name: string, args: unknown[]): unknown => {
    restModule ??= fetchRestNow();
    own.rest ??= new WebAssembly.Instance(restModule, imports());
    return (own.rest.exports as Functions)[name](...args);
  };
  return new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...args: unknown[]) =>
          call(name, args),
    },
  );
});
