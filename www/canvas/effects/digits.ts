// Figures as pen strokes. Outlined text costs a canvas several times as much in each frame.
import { GLYPH_HEIGHT, GLYPHS, placed } from "../glyphs.ts";

export const ADVANCE = 9;

/** A whole number, centred on (0, 0). */
export function figure(value: number): Path2D {
  const digits = [...String(value)].map((digit, place, { length }) => {
    const [width, strokes] = GLYPHS[digit] ?? [0, ""];
    return placed(strokes, (place - (length - 1) / 2) * ADVANCE - width / 2, -GLYPH_HEIGHT / 2);
  });
  return new Path2D(digits.join(""));
}
