// Rust lets any module of a crate use any other, so this holds src/ to its layers. Biome does the
// same for www/.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { filesIn } from "../../scripts/lib/shell.mjs";

/** From the top down. */
const LAYERS = [
  "lib",
  "wasm",
  "app",
  "maker",
  "format",
  "assess",
  "profile timeline coach",
  "game solver",
  "board",
  "date error",
];
const layerOf = (module) => LAYERS.findIndex((layer) => layer.split(" ").includes(module));

const sources = filesIn("src")
  .filter((path) => path.endsWith(".rs"))
  .map((path) => {
    const code = readFileSync(`src/${path}`, "utf8").replace(/\/\/.*/g, "");
    return { path, code, module: path.split(/[/.]/)[0] };
  });

test("no module of the crate uses one above it", () => {
  for (const { path, code, module } of sources) {
    assert.ok(layerOf(module) >= 0, `${path} is in no layer`);
    const paths = code.match(/\bcrate::(\w+|\{[^;]*)/g) ?? [];
    const modules = paths.flatMap((it) => it.match(/(?<=crate::|[{,]\s*)\w+/g));
    for (const used of modules.filter((name) => layerOf(name) >= 0)) {
      assert.ok(layerOf(used) >= layerOf(module), `${path} may not use crate::${used}`);
    }
  }
});

test("only src/wasm/ knows about the browser", () => {
  const users = sources.filter(({ code }) =>
    /\b(wasm_bindgen|js_sys|web_sys|getrandom)\b/.test(code),
  );
  assert.deepEqual([...new Set(users.map(({ module }) => module))], ["wasm"]);
});
