import { pitch } from "../util/notes.ts";
import type { Particle } from "../util/particle.ts";
import { boxAround, type Point } from "../util/shapes.ts";
import { type PieceStyle, paintLayers } from "./piece.ts";

const CLOUD =
  "M-33 44a13 13 0 0 1-2-26 15 15 0 0 1 22-2 17 17 0 0 1 26 0 15 15 0 0 1 22 2 13 13 0 0 1-2 26Z";

function paint(pen: CanvasRenderingContext2D, paintStar: () => void): void {
  pen.save();
  pen.translate(0, -12);
  pen.scale(0.68, 0.68);
  paintStar();
  pen.restore();
  pen.translate(0, 3);
  paintLayers(pen, [["#8e9be0", CLOUD]]);
  pen.translate(0, -2);
  pen.scale(0.95, 0.94);
  paintLayers(pen, [["#e9eeff", CLOUD]]);
}

export const shower: PieceStyle = {
  symbol: "A",
  code: 25,
  holdsStar: true,
  plural: "showers",
  paint,
  // An arrow down.
  omen: "M-17 22 0 39 17 22",
  show: (_, { at, cell, effects }) => effects.add(puff(at, cell)),
  // A drop of rain.
  tones(cue) {
    const hertz = pitch(15 - (cue.kind === "act" ? cue.step % 6 : 0));
    return [{ hertz: hertz * 1.5, glideTo: hertz, seconds: 0.16, gain: 0.16 }];
  },
};

/** The cloud parts. */
function puff(at: Point, cell: number): Particle {
  const cloud = new Path2D(CLOUD);
  return {
    age: 0,
    life: 460,
    bounds: boxAround(at, 2 * cell),
    draw(pen, progress) {
      const eased = progress * (2 - progress);
      pen.transform(cell / 100, 0, 0, cell / 100, at.x, at.y);
      pen.globalAlpha = Math.min(1, 2 * (1 - progress));
      pen.fillStyle = "#e9eeff";
      for (const side of [-1, 1]) {
        pen.save();
        pen.translate(side * (18 + 40 * eased), 12 - 14 * eased);
        pen.scale(0.7 - 0.4 * eased, 0.7 - 0.4 * eased);
        pen.fill(cloud);
        pen.restore();
      }
    },
  };
}
