// Makes the chunks behind `import()` safe to load on any host.
//
// A bundler's chunk imports the entry by its file name. If the page loaded the entry under another
// name or with a query, that fails or runs a second copy, which has no WASM. So each chunk becomes
// a function, and the entry hands it what it needs.
import { posix } from "node:path";
import { parseAst } from "vite";
import { Failure } from "../lib/shell.mjs";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

const DYNAMIC_IMPORT = /import\((["'`])(\.\/[^"'`]+)\1\)/g;

/**
 * Goes into the entry. A browser may remember a failed import for as long as the page is open, so
 * each further try has a URL of its own. The first stays a literal, for the user's bundler to find.
 */
const LOADER = `
const chunkFailures = {};
const loadChunk = (loading, path) => loading
  .catch(() => import(/* @vite-ignore */ /* webpackIgnore: true */ path + "?retry=" + (chunkFailures[path] ??= 0)))
  .then((chunk) => chunk.default(sharedWithChunks()), (error) => { chunkFailures[path]++; throw error; });
`;

/** @returns {import("vite").Plugin} */
export function detachChunks() {
  return {
    name: "popstar:detach-chunks",
    transform(code, id) {
      if (id.endsWith(".ts") && /^export (let|var) /m.test(code)) {
        throw new Failure(`${id} exports a variable, whose changes a lazy chunk would not see.`);
      }
    },
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const entry = chunks.find((chunk) => chunk.isEntry);
        if (!entry || chunks.length === 1) return;
        for (const chunk of chunks) {
          if (chunk !== entry) chunk.code = asFunction(chunk, entry);
        }
        const publicNames = this.getModuleInfo(entry.facadeModuleId ?? "")?.exports ?? [];
        entry.code = withLoader(entry, publicNames);
      },
    },
  };
}

/**
 * @param {Chunk} chunk
 * @param {Chunk} entry
 */
function asFunction(chunk, entry) {
  const others = [...chunk.imports, ...chunk.dynamicImports].filter(
    (name) => name !== entry.fileName,
  );
  if (others.length > 0) {
    const names = others.map((name) => posix.basename(name)).join(", ");
    throw new Failure(`${chunk.fileName} needs ${names}, but may only use the entry.`);
  }
  const { body, imports, exports } = takeApart(chunk.code);
  const run = `((${objectOf(imports)})=>{${body};return${objectOf(exports)}})`;
  return `let chunkExports;export default shared=>chunkExports??=${run}(shared);\n`;
}

/**
 * @param {Chunk} entry
 * @param {string[]} publicNames what the source exports, apart from what the bundler added
 */
function withLoader(entry, publicNames) {
  const { body, exports } = takeApart(entry.code);
  const kept = exports.filter(([name]) => publicNames.includes(name));
  return [
    LOADER.trim().replace(/\n */g, ""),
    `const sharedWithChunks=()=>(${objectOf(exports)});`,
    body.replace(DYNAMIC_IMPORT, 'loadChunk(import("$2"),"$2")'),
    `;export{${kept.map(([name, local]) => `${local} as ${name}`)}};\n`,
  ].join("");
}

/**
 * A bundled module without its import and export lists, and those as [outer name, local name].
 * @param {string} code
 */
function takeApart(code) {
  /** @type {Record<"imports" | "exports", string[][]>} */
  const lists = { imports: [], exports: [] };
  let body = "";
  let end = 0;
  for (const node of parseAst(code).body) {
    if (node.type !== "ImportDeclaration" && node.type !== "ExportNamedDeclaration") continue;
    for (const item of node.specifiers) {
      const names = code.slice(item.start, item.end).split(" as ");
      const [first, last] = [names[0], names[names.length - 1]];
      if (node.type === "ImportDeclaration") lists.imports.push([first, last]);
      else lists.exports.push([last, first]);
    }
    body += `${code.slice(end, node.start)};`;
    end = node.end;
  }
  return { body: body + code.slice(end), ...lists };
}

/** @param {string[][]} pairs */
function objectOf(pairs) {
  return `{${pairs.map((pair) => pair.join(":"))}}`;
}
