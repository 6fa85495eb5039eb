// Finding and running programs, the same way on every system. It imports only Node's own modules,
// since set-up uses it before any package is installed.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(fileURLToPath(import.meta.url), "../../..");
export const isWindows = process.platform === "win32";
export const isRoot = process.getuid?.() === 0;

/** A failure whose message says it all, so it is shown without a stack. */
export class Failure extends Error {}

/** @param {string} message */
export function say(message) {
  console.log(`▸ ${message}`);
}

/**
 * The files under a folder, in order, by their paths within it.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)))
    .find(existsSync);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string[]} command
 */
export function outputOf([program, ...args]) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * Runs a program in the project's folder.
 * @param {string[]} command
 * @returns {Promise<boolean>}
 */
export function succeeds([program, ...args]) {
  // On Windows, npm is a script that only a shell can start.
  const shell = isWindows && program === "npm";
  const child = spawn(program, args, { cwd: root, stdio: "inherit", shell });
  return new Promise((resolve) => {
    child.on("error", () => resolve(false)).on("close", (status) => resolve(status === 0));
  });
}

/**
 * Runs a program that has to succeed.
 * @param {string[]} command
 */
export async function run(command) {
  if (!(await succeeds(command))) throw new Failure(`This command failed: ${command.join(" ")}`);
}

/**
 * Runs a script's work from the project's folder, and reports a Failure plainly.
 * @param {() => void | Promise<void>} work
 */
export async function main(work) {
  process.chdir(root);
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Failure ? `\n✗ ${error.message}` : error);
    process.exit(1);
  }
}
