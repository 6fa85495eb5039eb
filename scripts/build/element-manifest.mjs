// Writes the Custom Elements Manifest from the JSDoc on the element's class.
import { readFileSync, writeFileSync } from "node:fs";
// @ts-expect-error The analyser exports both, but its declarations leave them out.
import { create, ts } from "@custom-elements-manifest/analyzer";
import { Failure } from "../lib/shell.mjs";

const SOURCE = "www/element/element.ts";
const MODULE = "dist/lib/pop-star.js";
const TAG = "pop-star";

/** @typedef {{ name: string, privacy?: string, static?: boolean }} Member */
/** @typedef {{ kind: string, name: string, members?: Member[] }} Declaration */

/** @param {string} folder */
export function writeElementManifest(folder) {
  const source = ts.createSourceFile(
    SOURCE,
    readFileSync(SOURCE, "utf8"),
    ts.ScriptTarget.Latest,
    true,
  );
  const { schemaVersion, modules } = create({ modules: [source] });
  /** @type {Declaration[]} */
  const declarations = modules[0].declarations;
  const element = declarations.find(({ kind }) => kind === "class");
  if (!element) throw new Failure(`${SOURCE} exports no class.`);

  const members = element.members?.filter(isPublic);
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
  writeFileSync(`${folder}/custom-elements.json`, `${manifest}\n`);
}

/** @param {Member} member */
function isPublic(member) {
  return (member.privacy ?? "public") === "public" && !member.static;
}
