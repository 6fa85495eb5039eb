import { withDeadline } from "./deadline.ts";
import { MISSING_STATUSES, missingFile } from "./missing-file.ts";

const PATIENCE_MS = 10_000;
const INQUIRY_MS = 2000;
/** What a bundler leaves of `import("./file.ts")`: the chunk's URL, in quotes of any kind. */
const IMPORTED_PATH = /\bimport\(\s*["'`]([^"'`]+)["'`]/;

const failuresByPath = new Map<string, number>();

/**
 * Loads a lazy chunk. Always call it as `loadChunk(() => import("./literal.ts"))`.
 *
 * A browser may remember a failed import for as long as the page is open, so each try after a
 * failure has a URL of its own. Only the function's text knows the name that the last bundler gave
 * the chunk, and that name holds from here too, since all chunks lie in one folder.
 */
export async function loadChunk<T>(load: () => Promise<T>): Promise<T> {
  const path = IMPORTED_PATH.exec(String(load))?.[1];
  // The chunk was inlined, or the bundler has a loader of its own.
  if (path === undefined) return withDeadline(PATIENCE_MS, load);

  const failures = failuresByPath.get(path) ?? 0;
  const retryUrl = `${path}${path.includes("?") ? "&" : "?"}retry=${failures}`;
  try {
    if (failures === 0) return await withDeadline(PATIENCE_MS, load);
    return await withDeadline(
      PATIENCE_MS,
      () => import(/* @vite-ignore */ /* webpackIgnore: true */ retryUrl),
    );
  } catch (error) {
    failuresByPath.set(path, failures + 1);
    throw (await whyMissing(path).catch(() => undefined)) ?? error;
  }
}

/** A failed import does not say whether the file is missing, so this asks. */
async function whyMissing(path: string): Promise<Error | undefined> {
  // In a variable, or bundlers would take the line below for a file that they have to copy.
  const base = import.meta.url;
  const url = new URL(path, base);
  const { ok, status, headers } = await withDeadline(INQUIRY_MS, () => fetch(url));
  const isPage = ok && headers.get("Content-Type")?.includes("html");
  if (isPage) return missingFile(url, "the answer is a web page");
  return MISSING_STATUSES.includes(status) ? missingFile(url, `status ${status}`) : undefined;
}
