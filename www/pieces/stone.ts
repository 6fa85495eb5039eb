import type { Particle } from "../util/particle.ts";
import { boxAround, type Point } from "../util/shapes.ts";
import type { Layer, PieceStyle } from "./piece.ts";

const RUBBLE = ["#bcc2d4", "#8b92a8", "#6a7189"];
const CHIPS = 8;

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
  drawing: DRAWING,
  show(_, { at, cell, effects }) {
    effects.ring(at, cell * 0.9, RUBBLE[0]);
    effects.add(rubble(at, cell));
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

/** Heavy chips, which fall where sparks would float. */
function rubble({ x, y }: Point, cell: number): Particle {
  const chip = new Path2D("M-12-8 2-14 14-3 8 11-9 10Z");
  const turn = Math.random() * Math.PI;
  return {
    age: 0,
    life: 620,
    bounds: boxAround({ x, y: y + cell }, 3.5 * cell),
    draw(pen, progress) {
      pen.globalAlpha = Math.min(1, 4 * (1 - progress));
      for (let index = 0; index < CHIPS; index++) {
        const angle = turn + (2 * Math.PI * index) / CHIPS;
        const reach = cell * (0.25 + progress * (0.7 + 0.3 * (index % 3)));
        const drop = cell * progress * (3.6 * progress - 1.1);
        const scale = (cell * (1.5 - 0.3 * (index % 3))) / 100;
        const [left, top] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle) + drop];
        pen.save();
        pen.transform(scale, 0, 0, scale, left, top);
        pen.rotate(angle + 5 * progress);
        pen.fillStyle = RUBBLE[index % RUBBLE.length];
        pen.fill(chip);
        pen.restore();
      }
    },
  };
}
