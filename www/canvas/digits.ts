// Figures as pen strokes. Outlined text costs a canvas several times as much in each frame.

/** From 0 to 9, each in a box that is 6 wide and 10 high. */
const STROKES = [
  "M0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0Z",
  "M1 1.8 3.8 0v10",
  "M.2 2.6A2.8 2.8 0 1 1 5 4.8L.2 10H6",
  "M.4 1.5A2.6 2.3 0 1 1 2.8 4.7 3 2.65 0 1 1 0 8.3",
  "M4.6 10V0L0 7.2h6.4",
  "M5.4 0H1L.6 4.6A3.1 3.1 0 1 1 .3 8.6",
  "M4 0 .5 5.4M0 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  "M0 0h6L2 10",
  "M3 4.6a2.5 2.3 0 1 1 .01 0 3 2.7 0 1 1-.02 0",
  "M2 10 5.5 4.6M0 3a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
];
const ADVANCE = 9;
export const DIGIT_HEIGHT = 10;

const digits: Path2D[] = [];

/** A whole number, centred on (0, 0). */
export function figure(value: number): Path2D {
  const path = new Path2D();
  [...String(value)].map(Number).forEach((digit, place, { length }) => {
    digits[digit] ??= new Path2D(STROKES[digit]);
    path.addPath(digits[digit], { e: (place - (length - 1) / 2) * ADVANCE - 3, f: -5 });
  });
  return path;
}
