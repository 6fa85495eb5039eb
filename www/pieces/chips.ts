import type { Particle } from "../util/particle.ts";
import { boxAround, type Point } from "../util/shapes.ts";

const CHIPS = 8;

/** Heavy chips, which fall where sparks would float. */
export function chips({ x, y }: Point, cell: number, shape: string, colours: string[]): Particle {
  const chip = new Path2D(shape);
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
        pen.fillStyle = colours[index % colours.length];
        pen.fill(chip);
        pen.restore();
      }
    },
  };
}
