// The package's entries and metadata, without a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const [element] = JSON.parse(read("dist/lib/custom-elements.json")).modules[0].declarations;
const reference = read("docs/api.md") + read("docs/engine.md");

/** What a module prints in a fresh process, which must then end by itself. */
function outputOf(source) {
  const options = { cwd: ROOT, input: source, encoding: "utf8", timeout: 120_000 };
  return execFileSync(process.execPath, ["--input-type=module"], options).trim();
}

test("a server can import the element, even twice, and gains no global", async () => {
  const globals = Reflect.ownKeys(globalThis);
  for (const query of ["", "?again"]) {
    const entry = await import(import.meta.resolve("popstar") + query);
    assert.deepEqual(Object.keys(entry), ["PopStarElement", "init"]);
  }
  assert.deepEqual(Reflect.ownKeys(globalThis), globals);
});

test("two copies of the engine work side by side", async () => {
  for (const query of ["?one", "?two"]) {
    const { init, Game, solve } = await import(import.meta.resolve("popstar/engine") + query);
    await Promise.all([init(), init()]);
    const game = new Game({ board: "11" });
    await init();
    assert.equal(game.tap(0, 0), "selected");
    assert.equal((await solve({ board: "11", work: 100 })).score, 2020);
  }
});

test("using the engine before init says so", async () => {
  const { Game, init, readBoard } = await import(`${import.meta.resolve("popstar/engine")}?early`);
  for (const use of [() => new Game(), () => Game.restore(""), () => readBoard("11")]) {
    assert.throws(use, { code: "not-ready", message: /init\(\)/ });
  }
  await init();
  assert.ok(Game.restore(new Game().save()) instanceof Game);
});

test("there are no runtime dependencies", () => {
  const fields = Object.keys(JSON.parse(read("package.json")));
  assert.deepEqual(
    fields.filter((name) => /dependencies$/i.test(name)),
    ["devDependencies"],
  );
});

test("the lock file names no registry", () => {
  assert.doesNotMatch(read("package-lock.json"), /"resolved"/);
});

test("the types for React and Vue have every attribute", () => {
  const types = read("www/element/frameworks.d.ts");
  for (const { name } of element.attributes)
    assert.match(types, new RegExp(`^  "?${name}"?\\?:`, "m"));
});

test("the manifest has the element's attributes and members", async () => {
  const { PopStarElement } = await import("popstar");
  const names = (list) => list.map(({ name }) => name).sort();
  const classes = [PopStarElement, Object.getPrototypeOf(PopStarElement)];
  const members = classes.flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype));
  assert.equal(element.tagName, "pop-star");
  assert.deepEqual(
    names(element.attributes),
    [...PopStarElement.observedAttributes, "share-url"].sort(),
  );
  assert.deepEqual(
    names(element.members),
    members.filter((name) => !/^(constructor|offerInstall)$|Callback$/.test(name)).sort(),
  );
});

test("the reference names all of the API", async () => {
  const engine = await import("popstar/engine");
  const { attributes, members, events, cssParts, cssProperties } = element;
  const classes = [engine.Game, engine.Records, engine.DailyLog];
  await engine.init();
  const names = [
    ...[attributes, events, cssParts, cssProperties].flat().map(({ name }) => name),
    // The reference says once that each attribute is a property too.
    ...members.map(({ name }) => name).filter((name) => !/^(storageKey|shareUrl)$/.test(name)),
    ...Object.keys(engine),
    ...classes.flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype)),
    ...Object.keys(new engine.Game().state),
  ].filter((name) => !/^(__|constructor$)/.test(name));
  const isNamed = (name) => new RegExp(`\`(new |::part\\()?${name}[\`()]`).test(reference);
  assert.deepEqual(
    names.filter((name) => !isNamed(name)),
    [],
  );
});

test("the reference's engine example prints what it says", () => {
  const [, example] = read("docs/engine.md").match(/```js\n(import [^\n]*popstar\/engine.*?)```/s);
  const promised = Array.from(example.matchAll(/console\.log.*\/\/ (.*)/g), ([, text]) => text);
  assert.deepEqual(outputOf(example).split(/\r?\n/), promised);
});

test("no export returns a bare JavaScript value, at which Node 20 can abort", () => {
  for (const module of ["game/popstar", "coach/coach"]) {
    const signatures = read(`pkg/${module}_bg.wasm.d.ts`).split("\n");
    assert.ok(signatures.some((line) => line.includes("any")));
    const bare = signatures.filter((line) => line.endsWith("=> any;"));
    assert.deepEqual(bare, []);
  }
});
