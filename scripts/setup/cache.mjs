// Where tools are kept: per user, so that a fresh clone does not install them again.
import { homedir } from "node:os";
import { join } from "node:path";
import { isWindows } from "../lib/shell.mjs";

export const toolCache = process.env.POPSTAR_CACHE || join(userCache(), "popstar");

/**
 * The folders in which Cargo and conda put a tool's programs.
 * @param {string} tool its folder in the cache
 */
export function programFolders(tool) {
  const folders = isWindows ? ["bin", "Library/bin"] : ["bin"];
  return folders.map((folder) => join(toolCache, tool, folder));
}

function userCache() {
  if (isWindows) return process.env.LOCALAPPDATA || join(homedir(), "AppData/Local");
  if (process.platform === "darwin") return join(homedir(), "Library/Caches");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}
