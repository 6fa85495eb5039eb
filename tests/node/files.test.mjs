// `init({ wasm, coach })` and `popstar/inline`, in Node.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/serve.mjs";

const LIB = fileURLToPath(new URL("../../dist/lib", import.meta.url));
const urlOf = (name) => new URL(import.meta.resolve(`popstar/${name}`));
const bytesOf = (name) => readFileSync(urlOf(name));

/** A fresh copy of an entry, in a folder that has only the scripts that `keep` matches. */
async function withoutWasm(context, entry = "engine.js", keep = /\.js$/) {
  const folder = mkdtempSync(join(tmpdir(), "popstar-files-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(LIB, folder, { recursive: true, filter: (path) => path === LIB || keep.test(path) });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return import(pathToFileURL(join(folder, entry)));
}

async function assertWorks({ Game, solve }) {
  assert.equal(new Game({ board: "11" }).pop(0, 0), 2020);
  assert.equal((await solve({ board: "112211", work: 1000 })).score, 2100);
}

for (const [kind, sourceOf] of Object.entries({
  URL: urlOf,
  "URL as text": (name) => urlOf(name).href,
  "relative path": (name) => relative(".", fileURLToPath(urlOf(name))),
  Buffer: bytesOf,
  ArrayBuffer: (name) => new Uint8Array(bytesOf(name)).buffer,
  "view of a larger buffer": (name) => Buffer.concat([Buffer.alloc(3), bytesOf(name)]).subarray(3),
})) {
  test(`init takes each file as a ${kind}`, async (context) => {
    const engine = await withoutWasm(context);
    await engine.init({ wasm: sourceOf("popstar_bg.wasm"), coach: sourceOf("coach_bg.wasm") });
    await assertWorks(engine);
  });
}

test("a missing file is named, and can be given afterwards", async (context) => {
  const engine = await withoutWasm(context);
  const isMissing = (name) => (error) => {
    assert.deepEqual([error.code, error.facts.length], ["load", 1]);
    assert.ok(error.facts[0].endsWith(`/${name}`));
    return error.message.startsWith(`${error.facts[0]} is missing`);
  };
  await assert.rejects(engine.init(), isMissing("popstar_bg.wasm"));
  await engine.init({ wasm: bytesOf("popstar_bg.wasm") });
  await assert.rejects(engine.solve({ board: "11" }), isMissing("coach_bg.wasm"));
  await engine.init({ coach: bytesOf("coach_bg.wasm") });
  await assertWorks(engine);
});

test("a host's 404 or index.html is a missing file, and its 503 is not", async (context) => {
  const replies = { "/page.wasm": { body: "<html>" }, "/busy.wasm": { body: "", status: 503 } };
  const { url, close } = await serve(LIB, { answer: (path) => replies[path] });
  context.after(close);
  const engine = await withoutWasm(context);
  for (const wasm of [`${url}absent.wasm`, `${url}page.wasm`]) {
    await assert.rejects(engine.init({ wasm }), { facts: [wasm], message: /is missing/ });
  }
  const busy = { code: "load", facts: [], message: /busy\.wasm.*503/ };
  await assert.rejects(engine.init({ wasm: `${url}busy.wasm` }), busy);

  // The load that is under way fails, but by then there is a better source.
  const failing = engine.init({ wasm: `${url}absent.wasm` });
  await new Promise(setImmediate);
  await engine.init({ wasm: `${url}popstar_bg.wasm`, coach: `${url}coach_bg.wasm` });
  await failing;
  await assertWorks(engine);
});

test("init refuses what is neither a URL nor a WASM file's bytes", async (context) => {
  const { init } = await withoutWasm(context);
  for (const bad of [7, {}, new Uint8Array(8), Promise.resolve("x.wasm")]) {
    await assert.rejects(init({ wasm: bad }), { code: "bad-argument", message: /wasm must/ });
    await assert.rejects(init({ coach: bad }), { code: "bad-argument", message: /coach must/ });
  }
});

test("another WASM file in place of the game's is a failure to load", async (context) => {
  const { init } = await withoutWasm(context);
  await assert.rejects(init({ wasm: "dist/lib/coach_bg.wasm" }), { code: "load" });
});

test("inline.js has both entries' exports, and needs no other file", async (context) => {
  context.mock.method(globalThis, "fetch", () => assert.fail("it fetches"));
  const inline = await withoutWasm(context, "inline.js", /inline\.js$/);
  const both = { ...(await import("popstar")), ...(await import("popstar/engine")) };
  assert.deepEqual(Object.keys(inline), Object.keys(both).sort());
  await inline.init();
  await assertWorks(inline);
  assert.doesNotMatch(readFileSync(urlOf("inline"), "utf8"), /import\.meta|\bimport\(/);
});
