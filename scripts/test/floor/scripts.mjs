// Finds the built-ins and browser APIs that TypeScript files use. It asks the type checker, which
// can tell an array's `with` from any other.
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { featureAt } from "./support.mjs";

/** @typedef {import("typescript/sync").Checker} Checker */
/** @typedef {import("typescript/sync").Type} Type */

const LIBRARY_FILE = /\/lib\.[\w.]+\.d\.ts$/;
/** Where the data keeps interfaces and global names. */
const GROUPS = ["api", "javascript.builtins", "javascript.builtins.Intl", "webassembly.api"];

/**
 * @param {string} project the path of a tsconfig file
 * @param {(file: string) => boolean} isWanted
 * @returns {Map<string, import("./support.mjs").Use[]>} by file
 */
export function scriptUses(project, isWanted) {
  const api = new API();
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [project] }).getProjects();
    const files = program.getSourceFileNames().filter(isWanted);
    const sources = files.flatMap((file) => program.getSourceFile(file) ?? []);
    return new Map(sources.map((source) => [source.fileName, usesIn(source, checker)]));
  } finally {
    api.close();
  }
}

/**
 * @param {ast.SourceFile} source
 * @param {Checker} checker
 */
function usesIn(source, checker) {
  /** @type {import("./support.mjs").Use[]} */
  const uses = [];
  /** @param {ast.Node} node */
  const visit = (node) => {
    if (ast.isTypeNode(node) || ast.isInterfaceDeclaration(node)) return;
    const key = keysOf(node, checker).find(featureAt);
    if (key) {
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      uses.push(...[key, ...optionKeys(node, key)].map((key) => ({ key, line })));
    }
    node.forEachChild(visit);
  };
  visit(source);
  return uses;
}

/**
 * The keys that a node might have in the data, the likeliest first.
 * @param {ast.Node} node
 * @param {Checker} checker
 * @returns {string[]}
 */
function keysOf(node, checker) {
  const { parent } = node;
  if (ast.isPropertyAccessExpression(node)) {
    return memberKeys(node.expression, node.name.text, checker);
  }
  if (ast.isBindingElement(node) && ast.isObjectBindingPattern(parent)) {
    return memberKeys(parent, (node.propertyName ?? node.name)?.getText() ?? "", checker);
  }
  if (ast.isIdentifier(node)) {
    const isOwnName = "name" in parent && parent.name === node;
    if (isOwnName || !isFromLibrary(checker.getSymbolAtLocation(node))) return [];
    return globalKeys(node.text);
  }
  if (ast.isStringLiteral(node) && ast.isCallExpression(parent)) {
    const callee = parent.expression;
    if (!callee.getText().endsWith("addEventListener")) return [];
    const isMember = ast.isPropertyAccessExpression(callee);
    const owners = isMember ? typeNames(typeOf(callee.expression, checker), checker) : ["Window"];
    return owners.map((owner) => `api.${owner}.${node.text}_event`);
  }
  if (ast.isRegularExpressionLiteral(node) && /v\w*$/.test(node.text.split("/").at(-1) ?? "")) {
    return ["javascript.builtins.RegExp.unicodeSets"];
  }
  return [];
}

/** @param {string} name */
function globalKeys(name) {
  return [...GROUPS, "api.Window"].map((group) => `${group}.${name}`);
}

/**
 * @param {ast.Node} object
 * @param {string} name
 * @param {Checker} checker
 */
function memberKeys(object, name, checker) {
  const type = typeOf(object, checker);
  const member = checker.getPropertyOfType(type, name);
  if (!member || !isFromLibrary(member)) return [];
  const written = object.getText().split(".").at(-1) ?? "";
  if (/^(window|globalThis|self)$/.test(written)) return globalKeys(name);
  // A mixin declares a member that the data has under each interface which takes it in.
  const declarer = checker.getParentOfSymbol(member)?.name ?? "";
  const owners = [declarer, ...typeNames(type, checker)].flatMap((it) => [it, nameInData(it)]);
  return GROUPS.flatMap((group) => [
    `${group}.${written}.${name}_static`,
    ...owners.map((owner) => `${group}.${owner}.${name}`),
    ...(/^[A-Z]/.test(written) ? [`${group}.${written}.${name}`] : []),
  ]);
}

/**
 * The options written out in a call, such as `focus({ preventScroll: true })`.
 * @param {ast.Node} callee
 * @param {string} key
 */
function optionKeys(callee, key) {
  const call = callee.parent;
  if (!ast.isCallExpression(call) || call.expression !== callee) return [];
  return call.arguments
    .flatMap((it) => (ast.isObjectLiteralExpression(it) ? [...it.properties] : []))
    .flatMap((it) =>
      ast.isSpreadAssignment(it) ? [] : `${key}.options_${it.name.getText()}_parameter`,
    );
}

/**
 * @param {ast.Node} node
 * @param {Checker} checker
 */
function typeOf(node, checker) {
  return checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(node)));
}

/**
 * A type's name, and those of all that it extends.
 * @param {Type} type
 * @param {Checker} checker
 * @returns {string[]}
 */
function typeNames(type, checker) {
  const symbol = type.getSymbol();
  const declared = symbol && checker.getDeclaredTypeOfSymbol(symbol);
  if (!symbol || !declared?.isClassOrInterface()) return [];
  const bases = checker.getBaseTypes(declared);
  return [symbol.name, ...bases.flatMap((base) => typeNames(base, checker))];
}

/** @param {string} name that of an interface in TypeScript's library */
function nameInData(name) {
  if (/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/.test(name)) return "TypedArray";
  return name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, "");
}

/** @param {import("typescript/sync").Symbol | undefined} symbol */
function isFromLibrary(symbol) {
  return symbol?.declarations.some(({ path }) => LIBRARY_FILE.test(path)) ?? false;
}
