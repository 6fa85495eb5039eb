// Completes the declarations that tsc has written into dist/lib/types/, and adds the schema of packs.
import { cpSync, writeFileSync } from "node:fs";

const FOLDER = "dist/lib";
const FRAMEWORKS = "www/element/frameworks";

// tsc does not copy what is a declaration already.
for (const file of ["pkg/game/popstar", "pkg/coach/coach", FRAMEWORKS]) {
  cpSync(`${file}.d.ts`, `${FOLDER}/types/${file}.d.ts`);
}
cpSync("docs/pack.schema.json", `${FOLDER}/pack.schema.json`);
for (const entry of ["pop-star", "engine", "inline"]) {
  const lines = [
    // The bindings declare `Symbol.dispose`, which many projects' `lib` setting does not know.
    '/// <reference lib="esnext.disposable" />',
    ...(entry === "engine" ? [] : [`import "./types/${FRAMEWORKS}.js";`]),
    `export * from "./types/www/${entry}.js";`,
  ];
  writeFileSync(`${FOLDER}/${entry}.d.ts`, `${lines.join("\n")}\n`);
}
