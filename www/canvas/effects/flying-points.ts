import type { Particle } from "../../util/particle.ts";
import { type Box, boxAround, type Point, union } from "../../util/shapes.ts";
import { GLYPH_HEIGHT } from "../glyphs.ts";
import { ADVANCE, figure } from "./digits.ts";
import { slowing } from "./swarm.ts";

/** In the glyphs' units. */
const OUTLINE = 6;
/** Two flights are compared at moments so far apart. */
const STEP_MS = 8;

/** A number that lingers on its star and then darts to the score. */
export class FlyingPoints implements Particle {
  age = 0;
  readonly life = 520;
  readonly bounds: Box;

  readonly #points: number;
  readonly #from: Point;
  readonly #to: Point;
  readonly #height: number;
  #path: Path2D | undefined;

  constructor(points: number, from: Point, to: Point, height: number) {
    this.#points = points;
    this.#from = from;
    this.#to = to;
    this.#height = height;
    this.bounds = union(boxAround(from, 3 * height), boxAround(to, 3 * height));
  }

  /** Whether the two would overlap at any moment from now on. */
  meets(other: FlyingPoints): boolean {
    for (let ahead = 0; Math.max(this.age, other.age) + ahead < this.life; ahead += STEP_MS) {
      const [a, b] = [this.#boxAfter(ahead), other.#boxAfter(ahead)];
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) return true;
    }
    return false;
  }

  draw(pen: CanvasRenderingContext2D, progress: number): void {
    const { x, y } = this.#placeAt(progress);
    const scale = this.#height / GLYPH_HEIGHT;
    this.#path ??= figure(this.#points);
    pen.transform(scale, 0, 0, scale, x, y);
    pen.globalAlpha = Math.min(1, 8 * (1 - progress));
    pen.lineWidth = OUTLINE;
    pen.strokeStyle = "#1a0f45";
    pen.stroke(this.#path);
    pen.lineWidth = 2.3;
    pen.strokeStyle = "#fff";
    pen.stroke(this.#path);
  }

  #placeAt(progress: number): Point {
    const [from, to] = [this.#from, this.#to];
    const flown = progress ** 2.5;
    const lift = 1.5 * this.#height * slowing(progress) * (1 - flown);
    return { x: from.x + (to.x - from.x) * flown, y: from.y + (to.y - from.y) * flown - lift };
  }

  #boxAfter(ms: number): Box {
    const { x, y } = this.#placeAt((this.age + ms) / this.life);
    const half = this.#height / GLYPH_HEIGHT / 2;
    const across = (String(this.#points).length * ADVANCE + OUTLINE) * half;
    const down = (GLYPH_HEIGHT + OUTLINE) * half;
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  }
}
