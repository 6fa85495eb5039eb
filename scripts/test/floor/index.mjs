// Refuses code that needs a newer browser than the floor, by MDN's compatibility data.
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { normalizePath } from "vite";
import { Failure, filesIn, root } from "../../lib/shell.mjs";
import { GUARDED, HARMLESS } from "./guarded.mjs";
import { scriptUses } from "./scripts.mjs";
import { styleUses } from "./styles.mjs";
import { browsersWithout } from "./support.mjs";
import { fitsFloor } from "./wasm.mjs";

/** @param {string[]} projects the tsconfig files that hold www/ between them */
export function checkFloor(projects) {
  const modules = filesIn(join(root, "pkg")).filter((file) => file.endsWith(".wasm"));
  const faults = [
    ...floorFaults(root, projects, GUARDED),
    ...modules.filter((file) => !fitsFloor(readFileSync(file))),
  ];
  if (faults.length === 0) return;
  throw new Failure(
    `This needs more than the oldest browsers have:\n\n${faults.join("\n")}\n\n` +
      "If the game is whole without it, list it in scripts/test/floor/guarded.mjs.",
  );
}

/**
 * @param {string} folder one that holds www/ and index.html
 * @param {string[]} projects
 * @param {Record<string, string[]>} guarded
 */
export function floorFaults(folder, projects, guarded) {
  const www = join(folder, "www");
  /** @param {string} file */
  const nameOf = (file) => normalizePath(relative(www, file));
  /** @param {string} file */
  const isOurs = (file) => !nameOf(file).startsWith("..");

  const page = join(folder, "index.html");
  // All but the style is blanked out, so that its lines keep their numbers.
  const pageStyle = readFileSync(page, "utf8").replace(/^.*<style>|<\/style>.*$/gs, (markup) =>
    markup.replace(/./g, ""),
  );
  const uses = new Map(projects.flatMap((it) => [...scriptUses(join(folder, it), isOurs)]));
  uses.set(page, styleUses(pageStyle));
  for (const file of filesIn(www).filter((file) => file.endsWith(".css"))) {
    uses.set(file, styleUses(readFileSync(file, "utf8")));
  }

  return [...uses].flatMap(([file, uses]) =>
    uses.flatMap(({ key, line }) => {
      const browsers = browsersWithout(key);
      const isHarmless = HARMLESS.some((it) => `${key}.`.startsWith(`${it}.`));
      if (browsers.length === 0 || isHarmless || guarded[key]?.includes(nameOf(file))) return [];
      const place = `${normalizePath(relative(folder, file))}:${line}`;
      return `${place} uses ${key}, which is not in ${browsers.join(", ")}`;
    }),
  );
}
