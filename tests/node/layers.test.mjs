// The check of the layers, on small made-up projects.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { layerFaults } from "../../scripts/test/layers.mjs";

const SOUND = {
  "src/lib.rs": "pub mod game; pub use crate::game::Game;",
  "src/wasm/mod.rs": "use wasm_bindgen::prelude::*; use crate::{date::Date, game::{self, Game}};",
  "src/game/mod.rs": "//! See [`crate::format`], not js_sys.\nuse crate::solver::Search;",
  "src/game/daily.rs": "use super::format;",
  "src/date.rs": "mod tests { use super::*; }",
  "www/pop-star.ts": 'import "./element/element.ts";',
  "www/ui/hud.ts": 'import "../game/game.ts"; import "./hud.css?inline"; document.title;',
  "www/game/game.ts": 'import "../storage/saves.ts"; export const end = new AbortController();',
  "www/storage/saves.ts": "export const saves = localStorage;",
};

function faultsWith(files) {
  const project = mkdtempSync(join(tmpdir(), "popstar-layers-"));
  try {
    for (const [file, code] of Object.entries({ ...SOUND, ...files })) {
      mkdirSync(dirname(join(project, file)), { recursive: true });
      writeFileSync(join(project, file), code);
    }
    return layerFaults(project).map((fault) => fault.replace(/[,:] (which|Cannot|Element).*/, ""));
  } finally {
    rmSync(project, { recursive: true });
  }
}

test("a sound project has no fault", () => {
  assert.deepEqual(faultsWith({}), []);
});

test("each fault in the Rust is found", () => {
  const faults = faultsWith({
    "src/board/a.rs": "use crate::{\n  date::{self, Date},\n  game::Game,\n};",
    "src/board/b.rs": 'fn f() { let _ = "//"; super::super::format::g(); }',
    "src/board/c.rs": "fn f() { js_sys::Date::now(); }",
    "src/board/d.rs": "use crate::Game;",
    "src/loose.rs": "",
    "src/solver/mod.rs": "use crate::game::Game;",
  });
  assert.deepEqual(faults, [
    "src/board/a.rs imports game",
    "src/board/b.rs imports format",
    "src/board/d.rs imports Game",
    "src/loose.rs is in no layer",
    "src has a cycle among game, solver",
    "src/board/c.rs names js_sys",
  ]);
});

test("each fault in the TypeScript is found", () => {
  const faults = faultsWith({
    "www/game/a.ts": "export const title = document.title;",
    "www/game/b.ts": "export type Host = HTMLElement;",
    "www/game/c.ts": "export const page = globalThis.document;",
    "www/loose.ts": "",
    "www/util/a.ts": 'import type { Hud } from "../ui/hud.ts";',
    "www/util/b.ts": 'export * from "../engine.ts";',
    "www/util/c.ts": 'const load = () => import("../screens/menu.ts");',
    "www/util/d.ts": 'type Game = import("../game/game.ts").Game;',
  });
  assert.deepEqual(faults, [
    "www/loose.ts is in no layer",
    "www/util/a.ts imports ui",
    "www/util/b.ts imports engine.ts",
    "www/util/c.ts imports screens",
    "www/util/d.ts imports game",
    "www/game/a.ts uses the DOM",
    "www/game/b.ts uses the DOM",
    "www/game/c.ts uses the DOM",
  ]);
});
