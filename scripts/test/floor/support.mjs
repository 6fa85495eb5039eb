// Looks features up in MDN's compatibility data, by keys such as `api.AbortSignal.any_static`.
import { createRequire } from "node:module";
import { FLOOR } from "../../build/floor.mjs";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("@mdn/browser-compat-data").SimpleSupportStatement} Statement */

/** @typedef {{ key: string, line: number }} Use */

const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * @param {string} key
 * @returns {Feature | undefined}
 */
export function featureAt(key) {
  return key
    .split(".")
    .reduce((part, name) => (part && Object.hasOwn(part, name) ? part[name] : undefined), DATA);
}

/**
 * The browsers that lack a feature at the floor. A key that names no feature has none.
 * @param {string} key
 */
export function browsersWithout(key) {
  const support = featureAt(key)?.__compat?.support;
  if (!support) return [];
  const lacking = Object.entries(FLOOR).filter(([browser, version]) => {
    const statements = support[/** @type {keyof typeof FLOOR} */ (browser)];
    return statements && ![statements].flat().some((it) => holdsAt(version, it, key));
  });
  return lacking.map(([browser, version]) => `${browser} ${version}`);
}

/**
 * @param {string} version
 * @param {Statement} statement
 * @param {string} key
 */
function holdsAt(version, statement, key) {
  const { version_added: added, version_removed: removed, flags, prefix } = statement;
  // The bundler adds prefixes to styles, but not to scripts.
  if (flags || statement.alternative_name || (prefix && !key.startsWith("css."))) return false;
  // It was there in part, and a later release made it whole.
  if (statement.partial_implementation && removed) return false;
  /** @param {unknown} release */
  const isReached = (release) =>
    typeof release === "string" &&
    release !== "preview" &&
    release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return isReached(added) && !isReached(removed);
}
