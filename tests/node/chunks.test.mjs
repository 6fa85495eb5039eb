// Lazy chunks that load others, in small made-up projects.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { bundleEntry } from "../../scripts/build/library.mjs";

const LOADER = fileURLToPath(new URL("../../www/util/load-chunk.ts", import.meta.url));
const PROJECT = {
  "package.json": '{ "type": "module" }',
  "main.ts": 'export { count, english, menus } from "./app.ts";',
  "app.ts": `
    import { loadChunk } from ${JSON.stringify(LOADER)};
    export * as english from "./i18n/en/index.ts";
    export const count = { menus: 0 };
    export const menus = () => loadChunk(() => import("./screens/index.ts"));`,
  "screens/index.ts": `
    import { loadChunk } from ${JSON.stringify(LOADER)};
    import { count } from "../app.ts";
    count.menus++;
    export const chinese = () => loadChunk(() => import("../i18n/zh-Hant/index.ts"));
    export const words = () => loadChunk(() => import("../i18n/en/screens.ts"));`,
  "i18n/en/index.ts": 'export const menu = "Menu";',
  "i18n/zh-Hant/index.ts": 'export const menu = "選單";',
  "i18n/en/screens.ts": 'export const back = "Back";',
};

/** Returns the folder of the built files. */
async function built(context, files = {}) {
  const project = mkdtempSync(join(tmpdir(), "popstar-chunks-"));
  context.after(() => rmSync(project, { recursive: true }));
  for (const [file, code] of Object.entries({ ...PROJECT, ...files })) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  await bundleEntry(join(project, "main.ts"), join(project, "lib"));
  return join(project, "lib");
}

test("a chunk that a chunk loads is retried, under a renamed entry", async (context) => {
  const folder = await built(context);
  renameSync(join(folder, "main.js"), join(folder, "renamed.js"));
  const { menus, count, english } = await import(pathToFileURL(join(folder, "renamed.js")));

  async function afterFailing(pattern, load) {
    const name = readdirSync(folder).find((name) => pattern.test(name));
    const file = join(folder, name);
    renameSync(file, `${file}.away`);
    // Node remembers a module that it could not parse, as a browser may one that it could not fetch.
    writeFileSync(file, "not a script");
    for (const _ of [1, 2]) await assert.rejects(load());
    renameSync(`${file}.away`, file);
    return load();
  }

  const screens = await afterFailing(/^screens-/, menus);
  assert.equal((await afterFailing(/^en-menus-/, screens.words)).back, "Back");
  assert.equal((await afterFailing(/^zh-Hant-/, screens.chinese)).menu, "選單");
  assert.equal(await menus(), screens);
  assert.deepEqual([count.menus, english.menu], [1, "Menu"]);
});

test("code that only lazy chunks share fails the build", async (context) => {
  const files = {
    "shared.ts": "export const shared = new Set();",
    "i18n/zh-Hant/index.ts": 'export { shared } from "../../shared.ts";',
    "i18n/en/screens.ts": 'export { shared } from "../../shared.ts";',
  };
  await assert.rejects(built(context, files), /could not be retried.*shared\.ts/);
});

test("so does a lazy chunk that imports from the one that loads it", async (context) => {
  const files = { "i18n/en/screens.ts": 'export { chinese } from "../../screens/index.ts";' };
  await assert.rejects(built(context, files), /could not be retried.*screens.index\.ts/);
});
