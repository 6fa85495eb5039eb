// Sparks, rings and flying points. A particle's place follows from its age alone,
// so it looks the same at any frame rate.

export interface Point {
  x: number;
  y: number;
}

export interface Brushes {
  pen: CanvasRenderingContext2D;
  /** Canvas pixels to a CSS pixel. */
  ratio: number;
  /** Filling a shape costs a fraction of copying an image. */
  star: Path2D;
}

export interface Particle {
  /** In milliseconds; below zero it is yet to appear. */
  age: number;
  life: number;
  draw(brushes: Brushes, progress: number): void;
}

export interface Spark {
  from: Point;
  /** How far it would fly, and how far it drops meanwhile. */
  reach: Point;
  drop: number;
  size: number;
  colour: string;
  life: number;
  delay: number;
}

/** Makes the star one unit wide. */
const STAR_SCALE = 0.0155;

function slowing(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function spark({ from, reach, drop, size, colour, life, delay }: Spark): Particle {
  const spin = (Math.random() - 0.5) * 12;
  return {
    age: -delay,
    life,
    draw({ pen, ratio, star }, progress) {
      const flown = slowing(progress);
      const x = from.x + reach.x * flown;
      const y = from.y + reach.y * flown + drop * progress * progress;
      const scale = ratio * size * STAR_SCALE * (1 - 0.6 * progress);
      const [cos, sin] = [scale * Math.cos(spin * progress), scale * Math.sin(spin * progress)];
      pen.setTransform(cos, sin, -sin, cos, x * ratio, y * ratio);
      pen.globalAlpha = Math.min(1, 3 * (1 - progress));
      pen.fillStyle = colour;
      pen.fill(star);
    },
  };
}

export function ring({ x, y }: Point, radius: number, colour: string, delay = 0): Particle {
  return {
    age: -delay,
    life: 280,
    draw({ pen, ratio }, progress) {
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
export function flyingPoints(text: string, from: Point, to: Point, size: number): Particle {
  return {
    age: 0,
    life: 520,
    draw({ pen, ratio }, progress) {
      const flown = progress ** 2.5;
      const x = from.x + (to.x - from.x) * flown;
      const y = from.y + (to.y - from.y) * flown - size * slowing(progress) * (1 - flown);
      pen.setTransform(ratio, 0, 0, ratio, x * ratio, y * ratio);
      pen.globalAlpha = Math.min(1, 8 * (1 - progress));
      pen.lineWidth = size / 4;
      pen.strokeStyle = "#1a0f45";
      pen.fillStyle = "#fff";
      pen.strokeText(text, 0, 0);
      pen.fillText(text, 0, 0);
    },
  };
}
