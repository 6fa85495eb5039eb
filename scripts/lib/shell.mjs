// Finding and running programs, the same way on every system.
import { AsyncLocalStorage } from "node:async_hooks";
import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(dirname(fileURLToPath(import.meta.url))));
export const isWindows = process.platform === "win32";
export const isRoot = process.getuid?.() === 0;

/** A failure whose message says it all, so it is shown without a stack. */
export class Failure extends Error {}

/** @type {AsyncLocalStorage<boolean>} */
const isInBackground = new AsyncLocalStorage();
/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();

/**
 * The error for when set-up cannot go on by itself.
 * @param {string} what
 * @param {string} command
 */
export function missing(what, command) {
  return new Failure(`${what} is missing. Run this, then try again:\n\n    ${command}\n`);
}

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
 * The paths of all the files under a folder, in order.
 * @param {string} folder
 */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter(isFile)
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
 * Holds back the output of each program that `work` runs until that program ends, so that it does
 * not mix with the output of what runs beside it.
 * @template T
 * @param {() => Promise<T>} work
 */
export function inBackground(work) {
  return isInBackground.run(true, work);
}

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env] added to the environment
 * @returns {Promise<boolean>}
 */
export function attempt([program, ...args], env) {
  const child = spawn(program, args, {
    cwd: root,
    stdio: isInBackground.getStore() ? ["ignore", "pipe", "pipe"] : "inherit",
    env: { ...process.env, ...env },
  });
  running.add(child);
  /** @type {Buffer[]} */
  const held = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (data) => held.push(data));
  return new Promise((resolve) => {
    child.on("error", () => resolve(false));
    child.on("close", (status) => {
      running.delete(child);
      // Not before it is written, or a failure could end this process and cut it short.
      process.stdout.write(Buffer.concat(held), () => resolve(status === 0));
    });
  });
}

/**
 * Runs a program that has to succeed.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env] added to the environment
 */
export async function run(command, env) {
  const succeeded = await attempt(command, env);
  if (!succeeded) throw new Failure(`This command failed: ${command.join(" ")}`);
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
    // Work that ran beside the failure ends with it, as if by Ctrl-C.
    for (const child of running) child.kill("SIGINT");
    process.exit(1);
  }
}
