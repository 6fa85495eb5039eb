// Tells whether a browser can run the game. The oldest browsers run this too, so keep it plain.

/** What keeps a browser from running the game, by the name of the string that says so. */
export type Obstacle = "tooOld" | "noWasm";

/** These came last: adopted styles in iOS 16.4, containers in Chrome 105, `inert` in Firefox 112. */
export function isTooOld(): boolean {
  return !(
    "adoptedStyleSheets" in document &&
    "inert" in document.documentElement &&
    CSS.supports("container-type", "size")
  );
}

/** A module that only declares a function of one vector. Some old processors have no SIMD. */
const SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0];

/** WebAssembly is missing where it has been turned off, as in iOS's Lockdown Mode. */
export function findObstacle(): Obstacle | undefined {
  if (isTooOld()) return "tooOld";
  if (typeof WebAssembly === "undefined") return "noWasm";
  return WebAssembly.validate(new Uint8Array(SIMD_MODULE)) ? undefined : "tooOld";
}
