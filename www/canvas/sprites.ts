// Where each figure is among the numbers that a frame has for one star.
export const X = 0;
export const Y = 1;
export const COLOUR = 2;
export const WIDTH = 3;
export const HEIGHT = 4;
export const GLOW = 5;
export const COLUMN = 6;
export const ROW = 7;
export const STRIDE = 8;

/** Whether two frames show the stars alike. */
export function areAlike(a: Float32Array, b: Float32Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
