import { RateLimiter } from "../util/rate-limiter.ts";
import type { Palette } from "./palette.ts";
import { flyingPoints, type Particle, type Point, ring, sparks } from "./particles.ts";
import { contextOf, createCanvas, pixelRatio, resize, sizeOf } from "./surface.ts";
import { type Spark, Swarm } from "./swarm.ts";

/** Swarms and rings. Any one pop fits, with its fireworks. */
const MAX_PARTICLES = 100;
/** Sparks are in motion, so they can do with fewer pixels than the board. */
const MAX_SIDE = 2048;
const WHITE = "#fff";
const RAYS_A_ROCKET = 14;
/** Far enough apart for fewer than three bursts a second. */
const ROCKET_GAP_MS = 350;
/** Each step by it lands clear of the last few. */
const GOLDEN_ANGLE = 2.4;

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

function anyAngle(): number {
  return between(0, 2 * Math.PI);
}

function scatter(sizes: number[]): Spark[] {
  return sizes.map((size, index) => ({
    angle: GOLDEN_ANGLE * index,
    reach: 0.35 + 0.65 * ((0.2 + 0.62 * index) % 1),
    size,
    life: 1 - 0.3 * ((0.38 * index) % 1),
  }));
}

/** A spark on each of a rocket's rays, at this share of its length. */
function rays(share: number): Spark[] {
  return Array.from({ length: RAYS_A_ROCKET }, (_, ray) => ({
    angle: (2 * Math.PI * ray) / RAYS_A_ROCKET,
    reach: share * (ray % 2 === 0 ? 1 : 0.8),
    size: 0.24 * share ** 2,
    life: share * between(0.8, 1),
  }));
}

/** The canvas over the whole game, for everything that flies. It works in CSS pixels. */
export class Effects {
  readonly canvas = createCanvas(1, 1);
  readonly #pen = contextOf(this.canvas);
  readonly #shards = new Swarm(scatter([0.33, 0.2, 0.14, 0.23, 0.12, 0.17, 0.15]));
  readonly #glints = new Swarm(scatter([0.14, 0.2]));
  readonly #heads = new Swarm([...rays(1), ...rays(0.78)]);
  readonly #tails = new Swarm(rays(0.55));
  /** In a long cascade only some stars get sparks and points: more would add clutter and cost. */
  readonly #bursts = new RateLimiter({ everyMs: 20, most: 4 });
  readonly #numbers = new RateLimiter({ everyMs: 60, most: 2 });
  #colours: string[] = [];
  #particles: Particle[] = [];
  #points: Particle[] = [];
  #ratio = 1;
  /** The size that effects scale with: about a cell of a classic board. */
  #unit = 1;
  #isBlank = true;

  fit(frame: Element, palette: Palette): void {
    const { width, height } = sizeOf(frame);
    this.#ratio = pixelRatio(width, height, MAX_SIDE);
    resize(this.canvas, width * this.#ratio, height * this.#ratio);
    this.#colours = palette.stars;
    this.#unit = Math.min(width, height) / 10.5;
    this.#pen.lineJoin = this.#pen.lineCap = "round";
  }

  /** A star of width `size` is gone. */
  pop(from: Point, colour: number, size: number): void {
    const hasRoom = this.#bursts.isAmple;
    if (this.#bursts.take()) this.burst(from, colour, size, hasRoom);
  }

  /** Sparks and, where there is room, a ring and white glints. */
  burst(from: Point, colour: number, size: number, hasRoom = true): void {
    const scale = Math.min(Math.max(size, this.#unit / 2), this.#unit * 2);
    const flight = {
      from,
      radius: scale * between(2, 2.5),
      turn: anyAngle(),
      lift: scale * 0.7,
      drop: scale * 2.6,
      life: between(720, 820),
      delay: 0,
    };
    const paint = this.#colours[colour - 1];
    if (hasRoom) this.add(ring(from, size * 0.85, paint));
    this.add(sparks(this.#shards, paint, flight));
    if (hasRoom) this.add(sparks(this.#glints, WHITE, { ...flight, turn: anyAngle() }));
  }

  fly(points: number, from: Point, to: Point): void {
    if (this.#numbers.take()) this.#points.push(flyingPoints(points, from, to, this.#unit * 0.3));
  }

  /** Rays of stars in one colour, each with a tail that ends in white. */
  rocket(from: Point, colour: number, radius: number, delay = 0): void {
    const flight = {
      from,
      radius,
      turn: anyAngle(),
      lift: 0,
      drop: radius * 0.4,
      life: 1200,
      delay,
    };
    const paint = this.#colours[colour - 1];
    this.add(ring(from, radius * 0.55, paint, delay));
    this.add(sparks(this.#heads, paint, flight));
    this.add(sparks(this.#tails, WHITE, flight));
  }

  /** So many salvos around `centre`, each of `rockets` at once. */
  fireworks(centre: Point, salvos: number, rockets: number): void {
    const turn = anyAngle();
    for (let index = 0; index < salvos * rockets; index++) {
      const angle = turn + GOLDEN_ANGLE * index;
      const distance = this.#unit * between(2.2, 3.2);
      const from = {
        x: centre.x + distance * Math.cos(angle),
        y: centre.y + distance * Math.sin(angle),
      };
      const delay = Math.floor(index / rockets) * ROCKET_GAP_MS;
      this.rocket(from, [4, 1, 3, 2][index % 4], this.#unit * between(2.2, 3), delay);
    }
  }

  clear(): void {
    this.#particles = [];
    this.#points = [];
  }

  /** Ages everything. Call before this frame's cues add to it. */
  advance(elapsedMs: number): void {
    const isAlive = (particle: Particle): boolean => {
      particle.age += elapsedMs;
      return particle.age < particle.life;
    };
    this.#particles = this.#particles.filter(isAlive);
    this.#points = this.#points.filter(isAlive);
    this.#bursts.advance(elapsedMs);
    this.#numbers.advance(elapsedMs);
  }

  /** Returns whether anything is left. */
  draw(): boolean {
    const pen = this.#pen;
    if (!this.#isBlank) {
      pen.resetTransform();
      pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    }
    for (const layer of [this.#particles, this.#points]) {
      for (const particle of layer) {
        if (particle.age >= 0) particle.draw(pen, this.#ratio, particle.age / particle.life);
      }
    }
    this.#isBlank = this.#particles.length + this.#points.length === 0;
    return !this.#isBlank;
  }

  add(particle: Particle): void {
    if (this.#particles.length === MAX_PARTICLES) this.#particles.shift();
    this.#particles.push(particle);
  }
}
