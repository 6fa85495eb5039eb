// The check of the browser floor, on small made-up projects.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import binaryen from "binaryen";
import { floorFaults } from "../../scripts/test/floor/index.mjs";
import { fitsFloor } from "../../scripts/test/floor/wasm.mjs";

/** Each line of the file must be refused for the feature beside it, or pass if it has none. */
function assertFaults(file, lines, guarded = {}) {
  const folder = mkdtempSync(join(tmpdir(), "popstar-floor-"));
  const compilerOptions = { strict: true, lib: ["esnext", "dom"], types: [] };
  try {
    mkdirSync(join(folder, "www"));
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    writeFileSync(join(folder, "index.html"), "<style></style>");
    writeFileSync(join(folder, "www/empty.ts"), "");
    writeFileSync(join(folder, file), lines.map(([code]) => code).join("\n"));
    assert.deepEqual(
      floorFaults(folder, ["tsconfig.json"], guarded).map((fault) => fault.split(",")[0]),
      lines.flatMap(([, key], place) => (key ? `${file}:${place + 1} uses ${key}` : [])),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("scripts are refused for new built-ins and APIs, and not for names of their own", () => {
  assertFaults("www/a.ts", [
    ["[1].toSorted();", "javascript.builtins.Array.toSorted"],
    ["(it?: readonly number[]) => it?.with(0, 1);", "javascript.builtins.Array.with"],
    ["new Uint8Array().toReversed();", "javascript.builtins.TypedArray.toReversed"],
    ["new Set().union(new Set());", "javascript.builtins.Set.union"],
    ["new Map().keys().map(String);", "javascript.builtins.Iterator.map"],
    ["Object.groupBy([], String);", "javascript.builtins.Object.groupBy"],
    ["const { withResolvers } = Promise;", "javascript.builtins.Promise.withResolvers"],
    ["new Intl.Segmenter();", "javascript.builtins.Intl.Segmenter"],
    ["/a/v;", "javascript.builtins.RegExp.unicodeSets"],
    ["AbortSignal.any([]);", "api.AbortSignal.any_static"],
    ["document.createElement('p').showPopover();", "api.HTMLElement.showPopover"],
    ["document.body.ariaLabel;", "api.Element.ariaLabel"],
    ["requestIdleCallback(() => {});", "api.Window.requestIdleCallback"],
    ["window.requestIdleCallback(() => {});", "api.Window.requestIdleCallback"],
    ["new Highlight();", "api.Highlight"],
    ["document.addEventListener('scrollend', () => {});", "api.Document.scrollend_event"],
    [
      "document.body.focus({ focusVisible: true });",
      "api.HTMLElement.focus.options_focusVisible_parameter",
    ],
    ["[1].findLast(Boolean); structuredClone([1].at(0)); let type: Highlight;"],
    ["({ toSorted() {} }).toSorted(); (Highlight: number) => Highlight;"],
  ]);
});

test("styles are refused for new selectors, properties, values and rules", () => {
  assertFaults("www/a.css", [
    ["a:has(b) {}", "css.selectors.has"],
    ["a { color: color-mix(in srgb, red, blue) }", "css.types.color.color-mix"],
    ["a { --tint: oklch(0 0 0) }", "css.types.color.oklch"],
    ["a { color: rgb(from red r g b) }", "css.types.color.rgb.relative_syntax"],
    ["a { field-sizing: inherit }", "css.properties.field-sizing"],
    ["a { paint-order: inherit }", "css.properties.paint-order"],
    ["a { grid-template-rows: subgrid }", "css.properties.grid-template-rows.subgrid"],
    ["a { height: 1dvh }", "css.types.length.viewport_percentage_units_dynamic"],
    ["a { & b {} }", "css.selectors.nesting"],
    ["a { b { top: 0 } }", "css.selectors.nesting"],
    ["@starting-style {}", "css.at-rules.starting-style"],
    ["@supports (height: 1dvh) { a { height: 1dvh } }"],
    ["@container (min-width: 1em) { a:is(b) { width: 1cqw; user-select: none; cursor: pointer } }"],
  ]);
  assertFaults("index.html", [["<style>"], ["a:has(b) {}", "css.selectors.has"], ["</style>"]]);
});

test("a guarded use passes only in the files that are listed for it", () => {
  const key = "css.selectors.has";
  assertFaults("www/a.css", [["a:has(b) {}"]], { [key]: ["a.css"] });
  assertFaults("www/b.css", [["a:has(b) {}", key]], { [key]: ["a.css"] });
});

test("WASM may use SIMD, but no tail call", () => {
  const fits = (body) => {
    const module = binaryen.parseText(`(module (func $f ${body}))`, binaryen.Features.All);
    return fitsFloor(module.emitBinary());
  };
  assert.equal(fits("(drop (i32x4.splat (i32.const 0)))"), true);
  assert.equal(fits("(return_call $f)"), false);
});
