// Skips work whose inputs have not changed since it last succeeded.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { isFile } from "./shell.mjs";

/**
 * @param {string} stamp a file among the work's outputs, so that deleting them forgets it
 * @param {{ files: string[], facts?: string[] }} inputs
 * @param {() => Promise<void>} work
 */
export async function whenChanged(stamp, { files, facts = [] }, work) {
  const hash = createHash("sha256").update(facts.join("\n"));
  for (const file of files) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (isFile(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(stamp, { force: true });
  await work();
  writeFileSync(stamp, digest);
}
