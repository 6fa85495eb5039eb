// Sparks and rings. A particle's place follows from its age alone,
// so it looks the same at any frame rate.
import type { Particle } from "../../util/particle.ts";
import { type Box, boxAround, type Point, union } from "../../util/shapes.ts";
import { type Swarm, slowing } from "./swarm.ts";

export interface Flight {
  from: Point;
  radius: number;
  /** In radians, so that no two flights of one swarm look alike. */
  turn: number;
  /** How far it is thrown upwards, and how far it drops meanwhile. */
  lift: number;
  drop: number;
  life: number;
  delay: number;
}

function boundsOf({ from, radius, lift, drop }: Flight): Box {
  const box = boxAround(from, 1.15 * radius);
  return { ...box, top: box.top - lift, bottom: box.bottom + Math.max(0, drop - lift) };
}

export function sparks(swarm: Swarm, colour: string, flight: Flight): Particle {
  const { from, radius, turn, lift, drop, life, delay } = flight;
  const [cos, sin] = [radius * Math.cos(turn), radius * Math.sin(turn)];
  return {
    age: -delay,
    life,
    bounds: boundsOf(flight),
    draw(pen, progress) {
      const spread = swarm.spread(progress);
      const y = from.y - lift * spread + drop * progress * progress;
      pen.transform(spread * cos, spread * sin, -spread * sin, spread * cos, from.x, y);
      pen.globalAlpha = Math.min(1, 3 * (1 - progress));
      pen.fillStyle = colour;
      pen.fill(swarm.pose(progress));
    },
  };
}

/** Lines of light from a flight's middle, whose tails catch up with their heads. */
export function streaks(count: number, colour: string, flight: Flight): Particle {
  const { from, radius, turn, drop, life, delay } = flight;
  return {
    age: -delay,
    life,
    bounds: boundsOf(flight),
    draw(pen, progress) {
      const head = 0.92 * radius * slowing(progress);
      const tail = head * Math.min(0.98, 0.15 + progress);
      pen.translate(from.x, from.y + drop * progress * progress);
      pen.beginPath();
      for (let ray = 0; ray < count; ray++) {
        const angle = turn + (2 * Math.PI * ray) / count;
        const reach = ray % 2 === 0 ? 1 : 0.8;
        const [x, y] = [reach * Math.cos(angle), reach * Math.sin(angle)];
        pen.moveTo(tail * x, tail * y);
        pen.lineTo(head * x, head * y);
      }
      pen.globalAlpha = Math.min(1, 1.6 * (1 - progress));
      pen.lineWidth = Math.min(4, radius * 0.035) * (1 - 0.6 * progress);
      pen.strokeStyle = colour;
      pen.stroke();
    },
  };
}

/** A firework on its way up. */
export function climb(from: Point, to: Point, life: number, delay: number): Particle {
  const at = (share: number): [number, number] => [
    from.x + (to.x - from.x) * share,
    from.y + (to.y - from.y) * share,
  ];
  return {
    age: -delay,
    life,
    bounds: union(boxAround(from, 2), boxAround(to, 2)),
    draw(pen, progress) {
      const head = progress * (2 - progress);
      pen.beginPath();
      pen.moveTo(...at(Math.max(0, head - 0.2 * (1.1 - progress))));
      pen.lineTo(...at(head));
      pen.globalAlpha = Math.min(0.85, 3 * progress);
      pen.lineWidth = 2.5;
      pen.strokeStyle = "#ffe9a8";
      pen.stroke();
    },
  };
}

export function ring(centre: Point, radius: number, colour: string, life = 280): Particle {
  return {
    age: 0,
    life,
    bounds: boxAround(centre, 1.05 * radius),
    draw(pen, progress) {
      pen.globalAlpha = 1 - progress;
      pen.strokeStyle = colour;
      pen.lineWidth = Math.min(18, radius * 0.22) * (1 - progress);
      pen.beginPath();
      pen.arc(centre.x, centre.y, radius * (0.4 + 0.6 * slowing(progress)), 0, 2 * Math.PI);
      pen.stroke();
    },
  };
}

/** The same particle, from its end to its start. */
export function backwards(particle: Particle): Particle {
  return { ...particle, draw: (pen, progress) => particle.draw(pen, 0.999 * (1 - progress)) };
}
