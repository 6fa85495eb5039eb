// Sparks, rings and flying points. A particle's place follows from its age alone,
// so it looks the same at any frame rate.
import { DIGIT_HEIGHT, figure } from "./digits.ts";
import { type Swarm, slowing } from "./swarm.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Particle {
  /** In milliseconds; below zero it is yet to appear. */
  age: number;
  life: number;
  /** `ratio` is the number of canvas pixels to a CSS pixel. */
  draw(pen: CanvasRenderingContext2D, ratio: number, progress: number): void;
}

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

export function sparks(swarm: Swarm, colour: string, flight: Flight): Particle {
  const { from, radius, turn, lift, drop, life, delay } = flight;
  const [cos, sin] = [radius * Math.cos(turn), radius * Math.sin(turn)];
  return {
    age: -delay,
    life,
    draw(pen, ratio, progress) {
      const spread = swarm.spread(progress);
      const y = from.y - lift * spread + drop * progress * progress;
      const scale = ratio * spread;
      pen.setTransform(
        scale * cos,
        scale * sin,
        -scale * sin,
        scale * cos,
        from.x * ratio,
        y * ratio,
      );
      pen.globalAlpha = Math.min(1, 3 * (1 - progress));
      pen.fillStyle = colour;
      pen.fill(swarm.pose(progress));
    },
  };
}

export function ring({ x, y }: Point, radius: number, colour: string, delay = 0): Particle {
  return {
    age: -delay,
    life: 280,
    draw(pen, ratio, progress) {
      pen.setTransform(ratio, 0, 0, ratio, 0, 0);
      pen.globalAlpha = 1 - progress;
      pen.strokeStyle = colour;
      pen.lineWidth = radius * 0.22 * (1 - progress);
      pen.beginPath();
      pen.arc(x, y, radius * (0.4 + 0.6 * slowing(progress)), 0, 2 * Math.PI);
      pen.stroke();
    },
  };
}

/** A number that lingers on its star and then darts to the score. */
export function flyingPoints(points: number, from: Point, to: Point, height: number): Particle {
  const path = figure(points);
  return {
    age: 0,
    life: 520,
    draw(pen, ratio, progress) {
      const flown = progress ** 2.5;
      const x = from.x + (to.x - from.x) * flown;
      const y = from.y + (to.y - from.y) * flown - 1.5 * height * slowing(progress) * (1 - flown);
      const scale = (ratio * height) / DIGIT_HEIGHT;
      pen.setTransform(scale, 0, 0, scale, x * ratio, y * ratio);
      pen.globalAlpha = Math.min(1, 8 * (1 - progress));
      pen.lineWidth = 6;
      pen.strokeStyle = "#1a0f45";
      pen.stroke(path);
      pen.lineWidth = 2.3;
      pen.strokeStyle = "#fff";
      pen.stroke(path);
    },
  };
}
