import { melody } from "../util/notes.ts";
import type { Particle } from "../util/particle.ts";
import { boxAround, type Point } from "../util/shapes.ts";
import { type PieceStyle, paintGlow, paintLayers } from "./piece.ts";

const SPECTRUM = ["#ff4d6a", "#ff9b2e", "#ffe14d", "#3fdc7a", "#3da5ff", "#b36bff"];

/** A corner of a hexagon that stands on its point. */
function corner(index: number, radius: number): string {
  const angle = (Math.PI * index) / 3;
  return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
}

function hexagon(radius: number): string {
  return `M${SPECTRUM.map((_, index) => corner(index, radius)).join(" ")}Z`;
}

function paint(pen: CanvasRenderingContext2D): void {
  paintLayers(pen, [["#fff", hexagon(47)]]);
  SPECTRUM.forEach((colour, index) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(`M0 0 ${corner(index - 1, 45)} ${corner(index, 45)}Z`));
  });
  pen.fillStyle = "#2a10602e";
  pen.fill(new Path2D(`M0 0 ${[2, 3, 4].map((index) => corner(index, 45)).join(" ")}Z`));
  pen.fillStyle = "#ffffff8c";
  pen.fill(new Path2D(hexagon(26)));
  paintGlow(pen, 22, ["#fff", "#ffffffd9", "#ffffff00"]);
  pen.fillStyle = "#fff";
  pen.fill(new Path2D("M-22-38Q-20-26-8-24-20-22-22-10-24-22-36-24-24-26-22-38Z"));
}

export const prism: PieceStyle = {
  symbol: "?",
  code: 12,
  plural: "prisms",
  paint,
  // The outline of the selection takes it in.
  omen: "",
  show: (_, { at, cell, effects }) => effects.add(rainbow(at, cell)),
  tones: () => melody([12, 13, 14, 15, 16, 17], 0.028, 0.35, 0.13),
};

/** A ring of each colour, one inside the other. */
function rainbow(at: Point, cell: number): Particle {
  return {
    age: 0,
    life: 560,
    bounds: boxAround(at, 2.2 * cell),
    draw(pen, progress) {
      const radius = 2 * cell * (1 - 0.75 * (1 - progress) ** 3);
      const band = radius * 0.09 * (1 - 0.6 * progress);
      pen.globalAlpha = Math.min(0.9, 2 * (1 - progress));
      pen.lineWidth = band;
      SPECTRUM.forEach((colour, index) => {
        pen.strokeStyle = colour;
        pen.beginPath();
        pen.arc(at.x, at.y, radius - index * band, 0, 2 * Math.PI);
        pen.stroke();
      });
    },
  };
}
