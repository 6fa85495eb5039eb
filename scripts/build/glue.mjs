// The things that the game needs of its bindings and wasm-bindgen has no flag for.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { Failure } from "../lib/shell.mjs";

/** @param {string} stem the path of the bindings, without its ending */
export function extendGlue(stem) {
  const glue = readFileSync(`${stem}.js`, "utf8");
  writeFileSync(`${stem}.js`, allowRest(guardFree(withoutDispose(glue))));
  appendFileSync(
    `${stem}.d.ts`,
    `
/** For a split module. \`link\` gives each instance its later functions, and gets their imports. */
export function __link_rest(link: (imports: () => WebAssembly.Imports) => object): void;
`,
  );
}

/**
 * Every generated method but `free` refuses an object from before a reset; `free` would release
 * whatever the new instance keeps at that address. This makes it do nothing instead.
 * @param {string} glue
 */
function guardFree(glue) {
  expectShape(glue.includes("this.__wbg_inst"));
  const guard = "if (this.__wbg_inst !== __wbg_instance_id) return;";
  return replace(glue, /^ +free\(\) \{$/gm, `$&\n        ${guard}`);
}

/**
 * These statements would keep every class in a bundle, used or not. www/wasm/freed.ts gives the
 * method back to the classes that programs get.
 * @param {string} glue
 */
function withoutDispose(glue) {
  return replace(glue, /^if \(Symbol\.dispose\) .*$/gm, "");
}

/**
 * Adds the imports of a module that split.mjs has cut in two.
 * @param {string} glue
 */
function allowRest(glue) {
  const imports = "$&\n        rest: linkRest?.(() => ({ $1, first: wasm })),";
  return `${replace(glue, /^ +("\.\/\w+\.js": import0),$/m, imports)}
let linkRest;
export function __link_rest(link) {
    linkRest = link;
}
`;
}

/**
 * @param {string} glue
 * @param {RegExp} pattern
 * @param {string} replacement
 */
function replace(glue, pattern, replacement) {
  const changed = glue.replace(pattern, replacement);
  expectShape(changed !== glue);
  return changed;
}

/** @param {boolean} holds */
function expectShape(holds) {
  if (!holds) throw new Failure(`wasm-bindgen's glue has changed shape: see ${import.meta.url}`);
}
