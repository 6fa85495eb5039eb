// Tells a file that is not there, which its host must mend, from one that could not be reached.

/** Some hosts hide what they lack behind 403. */
export const MISSING_STATUSES = [403, 404, 410];

/** An error with the code `load`, which has the address as its fact only in this case. */
export function missingFile(url: URL | string, why: string): Error {
  return Object.assign(new Error(`${url} is missing: ${why}`), { code: "load", facts: [`${url}`] });
}
