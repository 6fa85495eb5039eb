// Checks that the imports of src/ and www/ point one way. docs/architecture.md gives the reasons.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import { normalizePath } from "vite";
import { Failure, filesIn, npmProgram, root } from "../lib/shell.mjs";
import { rustImports, typeScriptImports, withoutRustComments } from "./imports.mjs";

/**
 * Each tree's parts, which are its folders and top files, from the highest row down. A part may
 * import from the rows below it, and from its own row unless that makes a cycle.
 */
const ROWS = {
  src: [
    ["lib.rs"],
    ["wasm"],
    ["format"],
    ["profile", "timeline", "coach"],
    ["game", "solver"],
    ["board"],
    ["date.rs", "error.rs"],
  ],
  www: [
    ["site"],
    ["inline.ts"],
    ["pop-star.ts", "engine.ts"],
    ["element"],
    ["menus"],
    ["play", "input", "audio"],
    ["widgets", "canvas"],
    ["pieces"],
    ["game"],
    ["coach", "storage", "i18n"],
    ["wasm", "util"],
  ],
};

const BROWSER_CRATES = /\b(wasm_bindgen\w*|js_sys|web_sys|getrandom|console_error_panic_hook)\b/;
/** TypeScript's errors for a name that is unknown, by itself or as a member of `globalThis`. */
const UNKNOWN_NAME = /error TS(2304|2552|2584|2812|7017):/;

export function checkLayers() {
  const faults = layerFaults(root);
  if (faults.length > 0) throw new Failure(`The layers are broken:\n\n${faults.join("\n")}\n`);
}

/** @param {string} project a folder that holds src/ and www/ */
export function layerFaults(project) {
  /** @param {string} tree */
  const read = (tree) =>
    filesIn(join(project, tree))
      .map((path) => ({ file: normalizePath(relative(project, path)), path }))
      // Editors and file managers leave hidden files about.
      .filter(({ file }) => !file.includes("/."))
      .map(({ file, path }) => ({ file, code: readFileSync(path, "utf8") }));
  const rust = read("src");
  return [
    ...importFaults(ROWS.src, rust, rustImports),
    ...browserCrateFaults(rust),
    ...importFaults(ROWS.www, read("www"), typeScriptImports),
    ...domFaults(project),
  ];
}

/**
 * @param {string[][]} rows
 * @param {{ file: string, code: string }[]} sources
 * @param {(file: string, code: string) => string[]} importsOf the parts that a file imports
 */
function importFaults(rows, sources, importsOf) {
  const parts = rows.flat();
  /** @param {string} part */
  const rowOf = (part) => rows.findIndex((row) => row.includes(part));
  /** @type {Map<string, Set<string>>} */
  const neighbours = new Map(parts.map((part) => [part, new Set()]));
  const faults = [];

  for (const { file, code } of sources) {
    const from = file.split("/")[1];
    if (rowOf(from) < 0) {
      faults.push(`${file} is in no layer`);
      continue;
    }
    for (const name of new Set(importsOf(file, code))) {
      const to = parts.find((part) => part === name || posix.parse(part).name === name);
      if (to === undefined) faults.push(`${file} imports ${name}, which is in no layer`);
      else if (rowOf(to) < rowOf(from)) faults.push(`${file} imports ${to}, which is above it`);
      else if (rowOf(to) === rowOf(from) && to !== from) neighbours.get(from)?.add(to);
    }
  }

  const tree = sources[0]?.file.split("/")[0];
  const cyclic = parts.filter((part) => reachesItself(part, neighbours));
  if (cyclic.length > 0) faults.push(`${tree} has a cycle among ${cyclic.join(", ")}`);
  return faults;
}

/**
 * @param {string} start
 * @param {Map<string, Set<string>>} neighbours
 */
function reachesItself(start, neighbours) {
  // A set's iterator also visits what is added on the way.
  const reached = new Set(neighbours.get(start));
  for (const part of reached) {
    for (const next of neighbours.get(part) ?? []) reached.add(next);
  }
  return reached.has(start);
}

/** @param {{ file: string, code: string }[]} sources */
function browserCrateFaults(sources) {
  return sources
    .filter(({ file }) => file.endsWith(".rs") && !file.startsWith("src/wasm/"))
    .flatMap(({ file, code }) => {
      const name = BROWSER_CRATES.exec(withoutRustComments(code))?.[0];
      return name ? [`${file} names ${name}, which is for src/wasm/ alone`] : [];
    });
}

/**
 * Compiles www/game/ with only Node's globals. What it imports may use the DOM, so only its own
 * unknown names count.
 * @param {string} project
 */
function domFaults(project) {
  const files = filesIn(join(project, "www")).filter((path) =>
    /^www\/game\/.*\.ts$/.test(normalizePath(relative(project, path))),
  );
  if (files.length === 0) return ["www/game has no TypeScript file"];

  const [node, ...tsc] = npmProgram("typescript", "tsc");
  const options = [
    ...["--ignoreConfig", "--noEmit", "--pretty", "false", "--strict", "--skipLibCheck"],
    ...[
      "--module",
      "preserve",
      "--allowImportingTsExtensions",
      "--lib",
      "es2023,esnext.disposable",
    ],
    ...["--types", "node", "--typeRoots", join(root, "node_modules/@types")],
  ];
  const { stdout } = spawnSync(node, [...tsc, ...options, ...files], {
    cwd: project,
    encoding: "utf8",
  });
  return stdout
    .split(/\r?\n/)
    .filter((line) => line.startsWith("www/game/") && UNKNOWN_NAME.test(line))
    .map((line) => `${line.replace(/\(.*/, "")} uses the DOM:${line.split(UNKNOWN_NAME).at(-1)}`);
}
