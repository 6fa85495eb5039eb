import { melody } from "../util/notes.ts";
import type { Particle } from "../util/particle.ts";
import { boxAround, type Point } from "../util/shapes.ts";
import { type Layer, type PieceStyle, paintLayers } from "./piece.ts";

const BLUE = 3;

const DRAWING: Layer[] = [
  ["#2f7fe8", "M-29 14Q-34-14-27-36L-15-20Q-10-36 0-46 10-36 15-20L27-36Q34-14 29 14Z"],
  ["#6fe3ff", "M-21 10-18-14-9-7 0-28 9-7 18-14 21 10Z"],
  ["#8ff0ff", "M0-13a29 29 0 1 0 .1 0Z"],
  ["#fff", "M0-5a21 21 0 1 0 .1 0Z"],
  ["#2f7fe8", "M-10 11 0 19 10 11V16L0 25-10 16Z"],
];

export const comet: PieceStyle = {
  symbol: "@",
  code: 10,
  plural: "comets",
  paint: (pen) => paintLayers(pen, DRAWING),
  show(_, { at, cell, effects }) {
    effects.add(dive(at, cell));
    effects.rocket(at, BLUE, cell * 1.8);
  },
  tones: () => melody([17, 15, 13, 12, 10], 0.045, 0.5, 0.2),
};

/** The comet drops out of the board, and stretches as it gathers speed. */
function dive({ x, y }: Point, cell: number): Particle {
  return {
    age: 0,
    life: 520,
    bounds: boxAround({ x, y: y + 2 * cell }, 3 * cell),
    draw(pen, progress) {
      const scale = cell / 100;
      const top = y + 4 * cell * progress ** 2;
      pen.transform(scale, 0, 0, scale * (1 + progress), x, top);
      pen.globalAlpha = Math.min(1, 3 * (1 - progress));
      paintLayers(pen, DRAWING);
    },
  };
}
