// Finds which folders and top files of its own tree a source file imports from.
import { posix } from "node:path";
import { parseSync, Visitor } from "vite";

/** Strings and characters are matched too, since they may hold what looks like a comment. */
const RUST_COMMENT_OR_TEXT =
  /\/\/.*|\/\*[\s\S]*?\*\/|r(#+)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'\\?"'/g;
const RUST_PATH_START = /\b(crate::|(?:super::)+)/g;

/** @param {string} code */
export function withoutRustComments(code) {
  return code.replace(RUST_COMMENT_OR_TEXT, "");
}

/**
 * @param {string} file such as src/game/mod.rs
 * @param {string} source
 */
export function rustImports(file, source) {
  if (!file.endsWith(".rs")) return [];
  const code = withoutRustComments(source);
  const depth = file.replace(/\/(mod|lib)\.rs$/, "").split("/").length - 1;
  return [...code.matchAll(RUST_PATH_START)].flatMap(({ 0: start, index }) => {
    const climbed = start.split("super::").length - 1;
    const isFromRoot = start === "crate::" || climbed >= depth + inlineModuleDepth(code, index);
    return isFromRoot ? firstNames(code.slice(index + start.length)) : [];
  });
}

/**
 * How many `mod name { … }` blocks enclose a place.
 * @param {string} code
 * @param {number} index
 */
function inlineModuleDepth(code, index) {
  /** @type {boolean[]} */
  const blocks = [];
  for (const [token] of code.slice(0, index).matchAll(/\bmod \w+ \{|'[{}]'|[{}]/g)) {
    if (token === "}") blocks.pop();
    else if (token.endsWith("{")) blocks.push(token.startsWith("mod"));
  }
  return blocks.filter(Boolean).length;
}

/**
 * The name that starts a path, or those that start each path of a `{…}` list.
 * @param {string} text
 */
function firstNames(text) {
  if (!text.startsWith("{")) return text.match(/^(\w+|\*)/g) ?? [];
  let list = text.slice(1, text.indexOf(";"));
  const innerList = /\{[^{}]*\}/;
  while (innerList.test(list)) list = list.replace(innerList, "");
  return list.split(",").flatMap((path) => path.match(/\w+|\*/)?.[0] ?? []);
}

/**
 * Imports of types and lazy imports count too.
 * @param {string} file such as www/ui/hud.ts
 * @param {string} code
 */
export function typeScriptImports(file, code) {
  if (!file.endsWith(".ts")) return [];
  /** @type {string[]} */
  const paths = [];
  /** @param {{ source: import("vite").ESTree.Expression | null }} node */
  const note = ({ source }) => {
    if (source?.type === "Literal") paths.push(String(source.value));
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
  }).visit(parseSync(file, code).program);

  return paths
    .filter((path) => path.startsWith("."))
    .map((path) => posix.join(file, "..", path.replace(/\?.*/, "")).split("/"))
    .filter(([tree]) => tree === "www")
    .map(([, part]) => part);
}
