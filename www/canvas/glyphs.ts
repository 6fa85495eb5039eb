// The game's display letters, as the middle lines of round pen strokes.
// A capital stands from y = 0 down to y = 10, and starts at x = 0. All commands are relative,
// so that the letters of a word can be joined into one path.

export type Glyph = [width: number, strokes: string];

export const GLYPH_HEIGHT = 10;

/** Path data for a glyph's strokes, with its origin at this place. */
export function placed(strokes: string, x: number, y = 0): string {
  return `M${x} ${y}${strokes}`;
}

const O = "m0 4a3.6 4 0 0 1 7.2 0v2a3.6 4 0 0 1-7.2 0z";
const P = "m0 10v-10h2.7a3 3 0 0 1 0 6h-2.7";
const APOSTROPHE: Glyph = [0, "m.3 0l-.3 2"];
const MINUS: Glyph = [4, "m0 5.4h4"];
const THIN_SPACE: Glyph = [-0.8, ""];
const SPACE: Glyph = [1, ""];

export const GLYPHS: Record<string, Glyph | undefined> = {
  0: [6, "m0 3a3 3 0 0 1 6 0v4a3 3 0 0 1-6 0z"],
  1: [3.2, "m0 1.8l2.8-1.8v10"],
  2: [6, "m.2 2.2c.8-3.2 7.4-2.8 5.1 2.1l-5.1 5.7h5.8"],
  3: [5.8, "m.4 1c3.6-3 8.1 2 2.4 3.7c5.8 .8 2.4 7.9-2.8 4.3"],
  4: [6.6, "m5 10v-10h-.6l-4.4 7.2h6.6"],
  5: [5.8, "m5.3 0h-4.3l-.4 4.5c7.2-2.5 6.8 8-.4 4.8"],
  6: [6, "m4.6 0q-4.6 1.5-4.6 7a3 3 0 1 0 6 0a3 2.8 0 1 0-6 0"],
  7: [5.8, "m0 0h5.8l-3.8 10"],
  8: [6, "m3 4.7a2.6 2.35 0 1 1 .01 0a3 2.65 0 1 1-.02 0"],
  9: [6, "m1.4 10q4.6-1.5 4.6-7a3 3 0 1 0-6 0a3 2.8 0 1 0 6 0"],
  A: [7, "m0 10l3-10h1l3 10m-6-2.5h5"],
  B: [6, "m0 4.8h3a2.4 2.4 0 0 0 0-4.8h-3v10h3.4a2.6 2.6 0 0 0 0-5.2"],
  C: [6, "m6 1c-3-2.3-6-.5-6 4s3 6.3 6 4"],
  D: [6.4, "m0 0h2c5.9 0 5.9 10 0 10h-2z"],
  E: [5, "m5 0h-5v10h5m-5-5h4"],
  F: [4.8, "m5 0h-5v10m0-4.7h4"],
  G: [6.8, "m6 .8c-3-2-6-.2-6 4.2c0 6.6 6.8 6 6.8 2.6v-2h-2.4"],
  H: [6, "m0 0v10m6-10v10m-6-5h6"],
  I: [0, "m0 0v10"],
  J: [4.6, "m4.6 0v7c0 3.6-3.6 3.8-4.6 1.4"],
  K: [5.8, "m0 0v10m5.4-10l-5 5.6m1.8-1.2l3.6 5.6"],
  L: [4.4, "m0 0v10h4.8"],
  M: [8.6, "m0 10l.4-10l3.9 7l3.9-7l.4 10"],
  N: [6.4, "m0 10v-10l6.4 10v-10"],
  O: [7.2, O],
  P: [5.7, P],
  Q: [7.2, `${O}m4.4 3.4l3 3.2`],
  R: [5.8, `${P}m2.8 0l3 4`],
  S: [5.6, "m5.2 .8c-4.2-2.8-7.8 2.4-2.4 4.2s1.8 7-2.8 4"],
  T: [6, "m-.3 0h6.6m-3.3 0v10"],
  U: [6.2, "m0 0v6.9a3.1 3.1 0 0 0 6.2 0v-6.9"],
  V: [6.8, "m0 0l3.1 10h.6l3.1-10"],
  W: [10, "m0 0l2.2 10l2.8-7.4l2.8 7.4l2.2-10"],
  X: [6.2, "m0 0l6.2 10m0-10l-6.2 10"],
  Y: [6.2, "m0 0l3.1 5.6l3.1-5.6m-3.1 5.6v4.4"],
  Z: [5.8, "m0 0h5.8l-5.8 10h5.8"],
  Œ: [10.5, "m10.5 0h-6.5c-5.3 0-5.3 10 0 10h6.5m-5-10v10m0-5h4"],
  "+": [5.6, "m0 5.4h5.6m-2.8-2.8v5.6"],
  "−": MINUS,
  "-": MINUS,
  "!": [0.4, "m.5 0l-.3 5.8m-.2 4.2v.1"],
  // Below the line, where it cannot be taken for an i.
  "¡": [0.4, "m.4 2.4v.1m-.2 4.1l-.2 5.8"],
  "?": [5.2, "m0 1.4c2-3.6 9 .2 2.5 4v.4m0 4.2v.1"],
  "¿": [5.2, "m5.2 11c-2 3.6-9-.2-2.5-4v-.4m0-4.2v.1"],
  ",": [0, "m.3 9.6l-.7 2"],
  ".": [0, "m0 10v.1"],
  "/": [3.6, "m3.6 0l-3.6 10"],
  "·": [0, "m0 5.4v.1"],
  "'": APOSTROPHE,
  "’": APOSTROPHE,
  " ": SPACE,
  "\u00a0": SPACE,
  "\u202f": THIN_SPACE,
  "\u2009": THIN_SPACE,
};

/** By their combining characters, and centred on x = 0. */
export const ACCENTS: Record<string, string | undefined> = {
  "\u0300": "m-1.2-4.7l2 1.2",
  "\u0301": "m1.2-4.7l-2 1.2",
  "\u0302": "m-2-3.4l2-1.4l2 1.4",
  "\u0303": "m-2.6-3.5c1.6-2.7 3.6 1.7 5.2-1",
  "\u0308": "m-1.9-3.7v.1m3.8-.1v.1",
  "\u0327": "m.5 11q1.4 2.4-1 2.6",
};
