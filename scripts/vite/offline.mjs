// Writes the site's service worker, which knows each file of its release by its hash.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, root } from "../lib/shell.mjs";
import { classicScript } from "./script.mjs";

/** What no player needs offline. */
const LEFT_OUT = /^(pictures\/|lib\/|fruit\/|(examples|portal)\.html|service-worker\.js)/;

/** @returns {import("vite").Plugin} */
export function offline() {
  return {
    name: "popstar:offline",
    writeBundle: { sequential: true, handler: ({ dir = "" }) => writeServiceWorker(dir) },
  };
}

/** @param {string} site its folder */
export async function writeServiceWorker(site) {
  const paths = filesIn(site).filter((path) => !LEFT_OUT.test(path));
  const hashes = Object.fromEntries(
    paths.map((path) => [path, sha256(readFileSync(join(site, path)))]),
  );
  const RELEASE = { id: sha256(JSON.stringify(hashes)), hashes };
  const script = await classicScript(join(root, "www/site/service-worker.ts"), { RELEASE });
  writeFileSync(join(site, "service-worker.js"), script);
}

/** @param {string | Buffer} data */
function sha256(data) {
  return `sha256-${createHash("sha256").update(data).digest("base64")}`;
}
