import { chips } from "./chips.ts";
import { type Layer, type PieceStyle, paintLayers } from "./piece.ts";

const RUBBLE = ["#bcc2d4", "#8b92a8", "#6a7189"];
const CHIP = "M-12-8 2-14 14-3 8 11-9 10Z";

const DRAWING: Layer[] = [
  ["#4d5266", "M-28-44H22L44-26V28L28 44H-30L-44 26V-24Z"],
  ["#bcc2d4", "M-28-44H22L44-26 30-17 14-29H-20L-30-15V16L-44 26V-24Z"],
  ["#8b92a8", "M-20-29H14L30-17V17L19 28H-20L-30 16V-15Z"],
  ["#3a3e50", "M6-29-5-10 7 1-3 19 11 0-1-11ZM7 1 21 8 9 0Z"],
];

export const stone: PieceStyle = {
  symbol: "#",
  code: 8,
  plural: "stones",
  paint: (pen) => paintLayers(pen, DRAWING),
  show(_, { at, cell, effects }) {
    effects.ring(at, cell * 0.9, RUBBLE[0]);
    effects.add(chips(at, cell, CHIP, RUBBLE));
  },
  // Low notes that rub, like gravel.
  tones: () =>
    [260, 347, 482].map((hertz, index) => ({
      hertz,
      glideTo: hertz / 2,
      wave: "triangle",
      delay: index * 0.025,
      seconds: 0.1,
      gain: 0.26,
    })),
};
