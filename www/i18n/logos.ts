// The game's name as strokes. Each letter stands in a box that is 100 high.

export interface Logo {
  /** The width of a stroke. */
  weight: number;
  letters: { strokes: string; width: number; hasStar?: boolean }[];
}

const P = { strokes: "M14 88V14H32a21 21 0 0 1 0 42H14", width: 68 };

export const LATIN_LOGO: Logo = {
  weight: 23,
  letters: [
    P,
    {
      strokes: "M13 51a32 32 0 1 0 64 0 32 32 0 1 0-64 0M33 51h24M45 39v24",
      width: 94,
      hasStar: true,
    },
    P,
    { strokes: "M54 21C44 9 15 10 15 31 15 54 56 46 56 70 56 92 23 93 13 79", width: 70 },
    { strokes: "M12 14H58M35 14V88", width: 60 },
    { strokes: "M12 88 38 14 64 88M21 70H55", width: 78 },
    { strokes: "M14 88V14H33a20 20 0 0 1 0 40H14M35 56 55 88", width: 68 },
  ],
};
