// Reads what refers to what in a WASM file that was linked with `--emit-relocs`.
// The format: https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
import { Failure } from "../lib/shell.mjs";

const SECTION = { custom: 0, export: 7, code: 10, data: 11 };
const SYMBOL_TABLE = 8;
const KIND = { function: 0, data: 1, section: 3 };
const FLAG = { undefined: 0x10, named: 0x40 };
/** The types of relocation that name a function, a constant, or neither. */
const RELOCATION = { function: [0, 1, 2], data: [3, 4, 5], other: [6, 7, 20] };
const HEADER_BYTES = 8;
/** wasm-bindgen adds this to the name of an export, and later takes it off again. */
const EXPORT_HASH = /_[\da-f]{16}$/;

/**
 * A function or a constant, which lies from `start` to `end` in its section of the file.
 * @typedef {{ names: string[], start: number, end: number, refersTo: Part[] }} Part
 */

class Cursor {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** In LEB128. A signed one is passed over just as well. */
  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Passes over a length and so many bytes, and says where those lie. */
  span() {
    const length = this.number();
    this.at += length;
    return { start: this.at - length, end: this.at };
  }

  block() {
    const { start, end } = this.span();
    return this.bytes.subarray(start, end);
  }

  /**
   * @template T
   * @param {() => T} readOne
   */
  list(readOne) {
    return Array.from({ length: this.number() }, readOne);
  }
}

/** @param {Buffer} file */
function sectionsOf(file) {
  const cursor = new Cursor(file.subarray(HEADER_BYTES));
  const sections = [];
  while (!cursor.isDone) {
    const start = cursor.at;
    const [id, body] = [cursor.number(), new Cursor(cursor.block())];
    const name = id === SECTION.custom ? body.block().toString() : "";
    sections.push({ id, name, body, whole: cursor.bytes.subarray(start, cursor.at) });
  }
  return sections;
}

/**
 * The file as a plain link would have made it. Later tools would leave these sections stale.
 * @param {Buffer} file
 */
export function withoutReferences(file) {
  const kept = sectionsOf(file).filter(({ name }) => !/^(linking|reloc\..*)$/.test(name));
  return Buffer.concat([file.subarray(0, HEADER_BYTES), ...kept.map(({ whole }) => whole)]);
}

/** @param {Buffer} file */
export function readReferences(file) {
  const sections = sectionsOf(file);
  /** @param {number | string} key */
  const section = (key) => {
    const found = sections.find(({ id, name }) => id === key || name === key);
    if (!found) throw new Failure(`The linked WASM has no section ${key}.`);
    return found.body;
  };
  const [code, data] = [section(SECTION.code), section(SECTION.data)];
  const module = new WebAssembly.Module(new Uint8Array(file));
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");

  /** @type {Part[]} */
  const functions = code.list(() => ({ ...code.span(), names: [], refersTo: [] }));
  const segments = data.list(() => {
    // Its flags, then its address as `i32.const N end`.
    for (let field = 0; field < 4; field++) data.number();
    return data.span();
  });
  /** @type {Part[]} */
  const constants = [];
  const table = symbolTable(section("linking"));
  const symbols = table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    const isDefined = !(flags & FLAG.undefined);
    if (kind === KIND.data) {
      const names = [table.block().toString()];
      if (!isDefined) return undefined;
      const [segment, offset, size] = [table.number(), table.number(), table.number()];
      // What starts as zeros is not in the file.
      if (!segments[segment]) return undefined;
      const start = segments[segment].start + offset;
      constants.push({ names, start, end: start + size, refersTo: [] });
      return constants.at(-1);
    }
    const index = table.number();
    const hasName = kind !== KIND.section && (isDefined || flags & FLAG.named);
    const name = hasName ? table.block().toString() : "";
    const part = kind === KIND.function ? functions[index - imported.length] : undefined;
    part?.names.push(name.replace(EXPORT_HASH, ""));
    return part;
  });

  connect(functions, section("reloc.CODE"), symbols);
  connect(constants, section("reloc.DATA"), symbols);
  const exports = section(SECTION.export);
  const exported = exports.list(() => {
    const [name, kind, index] = [exports.block().toString(), exports.number(), exports.number()];
    return { name, part: kind === KIND.function ? functions[index - imported.length] : undefined };
  });
  return { functions, constants, exported, readOnly: { ...segments[0], section: data.bytes } };
}

/** @param {Cursor} linking */
function symbolTable(linking) {
  linking.number(); // The version.
  while (!linking.isDone) {
    const [type, block] = [linking.number(), linking.block()];
    if (type === SYMBOL_TABLE) return new Cursor(block);
  }
  throw new Failure("The linked WASM has no symbols.");
}

/**
 * Notes in each of `parts` the symbols that it names.
 * @param {Part[]} parts
 * @param {Cursor} relocations
 * @param {(Part | undefined)[]} symbols
 */
function connect(parts, relocations, symbols) {
  relocations.number(); // The section that they are for.
  relocations.list(() => {
    const [type, at, index] = [relocations.number(), relocations.number(), relocations.number()];
    if (RELOCATION.other.includes(type)) return;
    if (RELOCATION.data.includes(type))
      relocations.number(); // An offset within the constant.
    else if (!RELOCATION.function.includes(type)) throw new Failure(`Unknown relocation ${type}.`);
    const target = symbols[index];
    for (const part of parts) {
      if (target && part.start <= at && at < part.end) part.refersTo.push(target);
    }
  });
}
