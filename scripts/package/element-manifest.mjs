// Writes the Custom Elements Manifest from the JSDoc on the element's class.
import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error The analyser exports both, but its declarations leave them out.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { Failure } from "../lib/shell.mjs";

const SOURCE = "www/element/element.ts";
/** Its base class, which has the reflected properties. */
const BASE_SOURCE = "www/element/properties.ts";
const MODULE = "dist/lib/pop-star.js";
const TAG = "pop-star";

/** @typedef {{ name: string, privacy?: string, static?: boolean }} Member */
/** @typedef {{ kind: string, name: string, members?: Member[] }} Declaration */

writeElementManifest();

function writeElementManifest() {
  const { schemaVersion, element } = readClass(SOURCE);
  const classes = [readClass(BASE_SOURCE).element, element];
  const members = classes.flatMap((it) => it.members ?? []).filter(isPublic);
  const declaration = { name: element.name, module: MODULE };
  const module = {
    kind: "javascript-module",
    path: MODULE,
    declarations: [
      {
        ...element,
        members,
        superclass: { name: "HTMLElement" },
        customElement: true,
        tagName: TAG,
      },
    ],
    exports: [
      { kind: "js", name: element.name, declaration },
      { kind: "custom-element-definition", name: TAG, declaration },
    ],
  };
  const manifest = JSON.stringify({ schemaVersion, modules: [module] }, null, 2);
  writeFileSync("dist/lib/custom-elements.json", `${manifest}\n`);
}

/** @param {string} file */
function readClass(file) {
  const source = ts.createSourceFile(
    file,
    readFileSync(file, "utf8"),
    ts.ScriptTarget.Latest,
    true,
  );
  const { schemaVersion, modules } = create({ modules: [source] });
  /** @type {Declaration[]} */
  const declarations = modules[0].declarations;
  const element = declarations.find(({ kind }) => kind === "class");
  if (!element) throw new Failure(`${file} exports no class.`);
  return { schemaVersion, element };
}

/** @param {Member} member */
function isPublic({ name, privacy = "public", static: isStatic }) {
  // The class only gives the two methods for listeners their types.
  return privacy === "public" && !isStatic && !name.endsWith("EventListener");
}
