import { withDeadline } from "./deadline.ts";
import { MISSING_STATUSES, missingFile } from "./missing-file.ts";

const PATIENCE_MS = 10_000;
const INQUIRY_MS = 2000;

/** Runs an `import()`. It gives up on a request that hangs, and says if the host lacks the file. */
export async function loadChunk<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await withDeadline(PATIENCE_MS, load);
  } catch (error) {
    throw (await whyMissing(error).catch(() => undefined)) ?? error;
  }
}

/** A failed import names its file, except in Safari, but does not say whether it is missing. */
async function whyMissing(error: unknown): Promise<Error | undefined> {
  const url = /https?:\S+/.exec(String(error))?.[0];
  if (!url) return undefined;
  // Past the browser's cache, so that a bad answer kept there is replaced.
  const { ok, status, headers } = await withDeadline(INQUIRY_MS, () =>
    fetch(url, { cache: "reload" }),
  );
  const isPage = ok && headers.get("Content-Type")?.includes("html");
  if (isPage) return missingFile(url, "the answer is a web page");
  return MISSING_STATUSES.includes(status) ? missingFile(url, `status ${status}`) : undefined;
}
