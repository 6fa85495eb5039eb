import { pitch } from "../util/notes.ts";
import type { Particle } from "../util/particle.ts";
import type { Point } from "../util/shapes.ts";
import { type Layer, type PieceStyle, paintLayers } from "./piece.ts";
import { stone } from "./stone.ts";

const RED = 1;
const TRAIL_FADE_MS = 260;

const DRAWING: Layer[] = [
  ["#ff8a1f", "M-24-12Q-40-13-47 0-40 13-24 12Z"],
  ["#ffe566", "M-24-5Q-33-5-37 0-33 5-24 5Z"],
  ["#f02849", "M0-17-18-36H-33L-24-12V12L-33 36H-18L0 17Z"],
  ["#fff", "M-25-14Q14-33 46 0 14 33-25 14Z"],
  ["#c3cbe6", "M-25 9Q10 22 40 5 12 32-25 14Z"],
  ["#f02849", "M24-16Q37-10 46 0 37 10 24 16 29 0 24-16Z"],
  ["#2b7be0", "M4-8a8 8 0 1 0 .1 0Z"],
];

/** It flies if it is set off, and only breaks if another rocket takes it. */
export const rocket: PieceStyle = {
  symbol: "*",
  code: 9,
  plural: "rockets",
  paint: (pen) => paintLayers(pen, DRAWING),
  show(cue, { at, cell, columns, effects }) {
    if (cue.kind !== "rocket") return effects.burst(at, RED, cell);
    effects.add(flight(at, cell, cue.pace, -1, cue.x + 0.5));
    effects.add(flight(at, cell, cue.pace, 1, columns - cue.x - 0.5));
    effects.ring(at, cell * 1.3, "#ffe566");
  },
  tones(cue) {
    if (cue.kind !== "rocket") return stone.tones(cue);
    return [1, 2, 4].map((octave, index) => ({
      hertz: pitch(-2) * octave,
      glideTo: pitch(5) * octave,
      wave: "triangle",
      delay: index * 0.06,
      seconds: 0.22,
      gain: 0.24,
    }));
  },
  vibration: (cue) => (cue.kind === "rocket" ? 40 : undefined),
};

/** Half of a rocket's run: `cells` to the left or the right, ahead of a trail of fire. */
function flight(
  { x, y }: Point,
  cell: number,
  pace: number,
  side: number,
  cells: number,
): Particle {
  const life = cells * pace + TRAIL_FADE_MS;
  return {
    age: 0,
    life,
    // It flies on past the board, for as long as its trail fades.
    bounds: { left: -Infinity, top: y - cell, right: Infinity, bottom: y + cell },
    draw(pen, progress) {
      const scale = cell / 100;
      const flown = (100 * progress * life) / pace;
      const trail = Math.min(flown, 100 * cells);
      const strength = Math.min(1, ((1 - progress) * life) / TRAIL_FADE_MS);
      pen.transform(side * scale, 0, 0, scale, x, y);
      pen.globalAlpha = strength;
      for (const [colour, height] of [
        ["#ff8a1f99", 56],
        ["#ffe566", 28],
        ["#fff", 10],
      ] as const) {
        pen.fillStyle = colour;
        pen.fillRect(0, (-height * strength) / 2, trail, height * strength);
      }
      pen.translate(flown, 0);
      paintLayers(pen, DRAWING);
    },
  };
}
