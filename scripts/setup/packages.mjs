// Installs the npm packages. What runs before this may import only Node's own modules.
import { existsSync, readFileSync } from "node:fs";
import { once } from "../lib/once.mjs";
import { run, say } from "../lib/shell.mjs";

export const setUpPackages = once(async () => {
  if (packagesMatchLock()) return;
  say("Installing npm packages");
  await run([...npm(), "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
});

/** The command for npm: the one that started this script, if any did. */
export function npm() {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, script] : ["npm"];
}

function packagesMatchLock() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  return Object.keys(packages[""].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const locked = packages[`node_modules/${name}`].version;
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === locked;
  });
}
