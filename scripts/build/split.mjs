// Splits the game's WASM in two for the site: what a first pop needs, and the rest.
//
// The first module imports each later function, and the rest exports it. Constants that only later
// functions can reach are zeros until the rest arrives. The two share one memory, so the Rust code
// knows nothing of this. www/wasm/in-two.ts joins them again.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { Failure } from "../lib/shell.mjs";
import { readReferences } from "./references.mjs";

/**
 * The functions that can wait, by their mangled or exported names. What only they refer to goes
 * with them. A wrong guess costs a request and breaks nothing.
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
  /format6verify|^verify$/,
  /game3bot|^game_(moves|pop|clone|branch|history)$/,
  /modes\.\.(journey|puzzle).*(5start|6ending)/,
  // Only a panic prints these.
  /core\.\.fmt\.\.Debug/,
];

/** The compiler merges small functions that are alike, so their names say little of their callers. */
const SHARED = /closure|drop_in_place/;

/** Exports that wasm-bindgen removes: what it has read, and its support for promises. */
const REMOVED = /^__wbindgen_describe|jspi/;

const CONSTANTS = ".rodata";
const STACK_POINTER = "__stack_pointer";
/** Internal names, which both modules take from the one file. */
const [MEMORY, FUNCTION_TABLE, VALUE_TABLE] = ["0", "0", "__wbindgen_externrefs"];

/**
 * Both outputs have yet to be optimised, which drops from each what it does not call.
 * @param {string} linked the compiler's file, with its relocations
 * @param {string} whole what wasm-bindgen made of that, still with its names
 * @param {string} firstFile
 * @param {string} restFile
 */
export function split(linked, whole, firstFile, restFile) {
  const bytes = readFileSync(whole);
  const { entrances, laterNames, constants, firstConstants } = divide(readFileSync(linked));
  const first = binaryen.readBinary(replaced(bytes, constants, firstConstants));
  const kept = keptFunctions(first);
  const later = definedFunctions(first).filter(
    ({ name }) => laterNames.has(name) && (isListed(name) || kept.has(name)),
  );
  // One that stayed behind would read zeros.
  const lost = entrances.find(({ names }) => !later.some(({ name }) => names.includes(name)));
  if (lost) throw new Failure(`wasm-bindgen has renamed ${lost.names[0]}.`);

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
  borrowState(rest);
  write(rest, restFile);
}

/** @param {string} name */
function isListed(name) {
  return LATER.some((pattern) => pattern.test(name)) && !SHARED.test(name);
}

/**
 * Finds all that a call to the first module can reach without entering a listed function.
 * @param {Buffer} linked
 */
function divide(linked) {
  const { functions, constants, exported, readOnly } = readReferences(linked);
  const names = functions.flatMap((it) => it.names);
  const unmatched = LATER.filter((pattern) => !names.some((name) => pattern.test(name)));
  if (unmatched.length > 0) throw new Failure(`No function matches ${unmatched.join(" or ")}.`);

  const listed = new Set(functions.filter((it) => it.names.every(isListed)));
  const roots = exported.flatMap(({ name, part }) => (part && !REMOVED.test(name) ? part : []));
  // A set's iterator also visits what is added on the way.
  const reached = new Set(roots.filter((it) => !listed.has(it)));
  for (const { refersTo } of reached) {
    for (const part of refersTo) if (!listed.has(part)) reached.add(part);
  }

  const { section, start, end } = readOnly;
  const firstSection = Buffer.from(section);
  for (const it of constants) if (!reached.has(it)) firstSection.fill(0, it.start, it.end);
  // Two strings may share their ends.
  for (const it of constants)
    if (reached.has(it)) section.copy(firstSection, it.start, it.start, it.end);
  const wanted = [...roots, ...[...reached].flatMap(({ refersTo }) => refersTo)];
  return {
    entrances: wanted.filter((it) => listed.has(it)),
    laterNames: new Set(functions.flatMap((it) => (reached.has(it) ? [] : it.names))),
    constants: section.subarray(start, end),
    firstConstants: firstSection.subarray(start, end),
  };
}

/**
 * The optimiser keeps whatever is in the table, such as a trait object's methods, reachable or not.
 * @param {binaryen.Module} module
 */
function keptFunctions(module) {
  const segments = Array.from({ length: module.getNumElementSegments() }, (_, index) =>
    binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(index)),
  );
  return new Set(segments.flatMap(({ data }) => data));
}

/** @param {binaryen.Module} module */
function definedFunctions(module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  ).filter(({ body }) => body);
}

/**
 * @param {Buffer} bytes
 * @param {Buffer} part
 * @param {Buffer} replacement of the same length
 */
function replaced(bytes, part, replacement) {
  const at = bytes.indexOf(part);
  if (at < 0) throw new Failure("wasm-bindgen has changed the constants.");
  return Buffer.concat([bytes.subarray(0, at), replacement, bytes.subarray(at + part.length)]);
}

/**
 * Makes `module` use the first one's memory, tables and stack, and write only the constants.
 * @param {binaryen.Module} module
 */
function borrowState(module) {
  // @ts-expect-error: binaryen's types still have the former name of this call.
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(CONSTANTS));
  const constants = { offset: module.i32.const(Number(offset)), data: new Uint8Array(data) };
  // This also drops all other data.
  module.setMemory(module.getMemoryInfo().initial, -1, null, [constants]);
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
  // Binaryen's own check objects to a table entry that has become an import.
  const bytes = new Uint8Array(module.emitBinary());
  if (!WebAssembly.validate(bytes)) throw new Failure(`Splitting made an invalid ${file}.`);
  writeFileSync(file, bytes);
  module.dispose();
}
