// Splits the game's WASM in two for the site: what a first pop needs, and the rest.
//
// The first module imports each later function, and the rest exports it. They share one memory,
// so the Rust code knows nothing of this. www/wasm/in-two.ts joins them again.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { Failure, filesIn } from "../lib/shell.mjs";

/**
 * The functions that can wait, by their mangled or exported names. What only they call goes with
 * them. A trait object's methods cannot be named. A wrong guess costs a request and breaks nothing.
 */
const LATER = [
  /board_text|^readBoard/,
  /clearable/,
  /format6export|^(read|write)Export|^library_place/,
  /^(records|dailylog)_/,
  /game6levels|Journey2at/,
  /board5exact|PuzzleLog5enter|^profile_puzzles/,
  /^(dayMarks|rehearse|game_rival)$|^profile_(daily|starsOn|records)$/,
  /^library_(discardable|waiting|afterImport)$/,
];

/** The compiler merges small functions that are alike, so their names say little of their callers. */
const SHARED = /closure|drop_in_place/;

/** Texts that the crate includes. Only later functions may read them: until then they are zeros. */
const LATER_TEXTS = /^src.game.levels.+\.txt$/;

const CONSTANTS = ".rodata";
const STACK_POINTER = "__stack_pointer";
/** Internal names, which both modules take from the one file. */
const [MEMORY, FUNCTION_TABLE, VALUE_TABLE] = ["0", "0", "__wbindgen_externrefs"];

/**
 * Both outputs have yet to be optimised, which drops from each what it does not call.
 * @param {string} whole a module that still has its names
 * @param {string} firstFile
 * @param {string} restFile
 */
export function split(whole, firstFile, restFile) {
  const bytes = readFileSync(whole);
  const textFiles = filesIn("src").filter((file) => LATER_TEXTS.test(file));
  const texts = textFiles.map((file) => readFileSync(file));
  const first = binaryen.readBinary(blanked(bytes, texts));
  const later = definedFunctions(first).filter(
    ({ name }) => LATER.some((it) => it.test(name)) && !SHARED.test(name),
  );
  const unmatched = LATER.filter((pattern) => !later.some(({ name }) => pattern.test(name)));
  if (unmatched.length > 0) throw new Failure(`No function matches ${unmatched.join(" or ")}.`);

  later.forEach(({ name, params, results }, index) => {
    first.removeFunction(name);
    first.addFunctionImport(name, "rest", String(index), params, results);
  });
  first.addTableExport(FUNCTION_TABLE, "functions");
  first.addGlobalExport(STACK_POINTER, "stack");
  write(first, firstFile);

  const rest = binaryen.readBinary(bytes);
  while (rest.getNumExports() > 0) {
    rest.removeExport(binaryen.getExportInfo(rest.getExportByIndex(0)).name);
  }
  later.forEach(({ name }, index) => {
    rest.addFunctionExport(name, String(index));
  });
  borrowState(rest, texts);
  write(rest, restFile);
}

/** @param {binaryen.Module} module */
function definedFunctions(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  ).filter(({ body }) => body);
}

/**
 * @param {Buffer} bytes
 * @param {Buffer[]} texts
 */
function blanked(bytes, texts) {
  const copy = Buffer.from(bytes);
  for (const text of texts) {
    const at = copy.indexOf(text);
    if (at < 0) throw new Failure(`The WASM lacks the text "${text.subarray(0, 40)}…".`);
    copy.fill(0, at, at + text.length);
  }
  return copy;
}

/**
 * Makes `module` use the first one's memory, tables and stack, which are filled in but for `texts`.
 * @param {binaryen.Module} module
 * @param {Buffer[]} texts
 */
function borrowState(module, texts) {
  // @ts-expect-error: binaryen's types still have the former name of this call.
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(CONSTANTS));
  const constants = Buffer.from(data);
  const segments = texts.map((text) => ({
    offset: module.i32.const(Number(offset) + constants.indexOf(text)),
    data: text,
  }));
  // This also drops all other data.
  module.setMemory(module.getMemoryInfo().initial, -1, null, segments);
  while (module.getNumElementSegments() > 0) {
    const { name } = binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));
    module.removeElementSegment(name);
  }
  module.addMemoryImport(MEMORY, "first", "memory");
  module.addTableImport(FUNCTION_TABLE, "first", "functions");
  module.addTableImport(VALUE_TABLE, "first", VALUE_TABLE);
  module.addGlobalImport(STACK_POINTER, "first", "stack", binaryen.i32, true);
}

/**
 * @param {binaryen.Module} module
 * @param {string} file
 */
function write(module, file) {
  if (!module.validate()) throw new Failure(`Splitting made an invalid ${file}.`);
  writeFileSync(file, module.emitBinary());
  module.dispose();
}
