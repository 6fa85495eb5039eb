// Writes the package's type declarations: those that its entries reach, and no others.
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { isFile, npmProgram, run } from "../lib/shell.mjs";

/** Laid out like the repository, so that relative imports keep their meaning. */
const STAGE = "pkg/types";
const FRAMEWORKS = "www/element/frameworks";
const RELATIVE_IMPORT = /(?<=(?:from |import |import\())(["'])(\.\.?\/.+?)(?:\.[jt]s)?\1/g;
/** wasm-bindgen declares this member, which many projects' `lib` setting does not know. */
const DISPOSE_MEMBER = /^ *\[Symbol\.dispose\]\(\): void;\n/gm;

/**
 * @param {string} folder
 * @param {string[]} entries
 */
export async function writeTypes(folder, entries) {
  rmSync(STAGE, { recursive: true, force: true });
  await run([...npmProgram("typescript", "tsc"), "--project", "scripts/build/tsconfig.types.json"]);
  for (const file of ["pkg/game/popstar.d.ts", "pkg/coach/coach.d.ts", `${FRAMEWORKS}.d.ts`]) {
    cpSync(file, `${STAGE}/${file}`);
  }
  // Not in the source, where a bundler would look for the file's code.
  appendFileSync(`${STAGE}/www/pop-star.d.ts`, `import "../${FRAMEWORKS}.ts";\n`);

  // A set's iterator also visits what is added on the way.
  const modules = new Set(entries.map((name) => `www/${name}`));
  for (const module of modules) {
    const declarations = readFileSync(`${STAGE}/${module}.d.ts`, "utf8")
      .replace(DISPOSE_MEMBER, "")
      .replace(RELATIVE_IMPORT, (_, _quote, path) => {
        const imported = posix.join(module, "..", path);
        const index = isFile(`${STAGE}/${imported}.d.ts`) ? "" : "/index";
        modules.add(imported + index);
        // The only spelling that every `moduleResolution` accepts.
        return `"${path}${index}.js"`;
      });
    const file = `${folder}/types/${module}.d.ts`;
    mkdirSync(posix.dirname(file), { recursive: true });
    writeFileSync(file, declarations);
  }
  for (const name of entries) {
    writeFileSync(`${folder}/${name}.d.ts`, `export * from "./types/www/${name}.js";\n`);
  }
}
