// Figures as pen strokes. Outlined text costs a canvas several times as much in each frame.
import { GLYPH_HEIGHT, GLYPHS } from "../glyphs.ts";

const ADVANCE = 9;

const digits: Path2D[] = [];

/** A whole number, centred on (0, 0). */
export function figure(value: number): Path2D {
  const path = new Path2D();
  [...String(value)].map(Number).forEach((digit, place, { length }) => {
    const [width, strokes] = GLYPHS[digit] ?? [0, ""];
    digits[digit] ??= new Path2D(strokes);
    const left = (place - (length - 1) / 2) * ADVANCE - width / 2;
    path.addPath(digits[digit], { e: left, f: -GLYPH_HEIGHT / 2 });
  });
  return path;
}
