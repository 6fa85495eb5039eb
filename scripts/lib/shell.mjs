// Finding and running programs, the same way on every system.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(dirname(fileURLToPath(import.meta.url))));
export const isWindows = process.platform === "win32";
export const isRoot = process.getuid?.() === 0;

/** A failure whose message says it all, so it is shown without a stack. */
export class Failure extends Error {}

/** @param {string} message */
export function say(message) {
  console.log(`▸ ${message}`);
}

/** @param {string} path */
export function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, isWindows ? `${name}.exe` : name)))
    .find(isFile);
}

/** @param {...string} folders */
export function prependToPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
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
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env] added to the environment
 */
export function attempt([program, ...args], env) {
  const result = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  return result.status === 0;
}

/**
 * Runs a program that has to succeed.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env] added to the environment
 */
export function run(command, env) {
  if (!attempt(command, env)) throw new Failure(`This command failed: ${command.join(" ")}`);
}

/**
 * The command for an npm package's program. It goes through Node itself, because npm's
 * wrappers need a shell on Windows.
 * @param {string} packageName
 * @param {string} [program]
 */
export function npmProgram(packageName, program = packageName) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return [process.execPath, join(folder, typeof bin === "string" ? bin : bin[program])];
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
