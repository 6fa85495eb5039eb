import type { Particle } from "../../util/particle.ts";
import { RateLimiter } from "../../util/rate-limiter.ts";
import type { Point, Size } from "../../util/shapes.ts";
import type { Palette } from "../palette.ts";
import { FlyingPoints } from "./flying-points.ts";
import { backwards, climb, type Flight, ring, sparks, streaks } from "./particles.ts";
import { Sheet } from "./sheet.ts";
import { type Spark, Swarm } from "./swarm.ts";

/** Swarms and rings. Any one pop fits, with its fireworks. */
const MAX_PARTICLES = 100;
const WHITE = "#fff";
export const GOLD = 4;
/** Those that stand out against the night. */
const FIREWORK_COLOURS = [GOLD, 1, 3, 2, 6];
const RAYS_A_ROCKET = 16;
const CLIMB_MS = 300;
/** Far enough apart for fewer than three bursts a second. */
const SALVO_GAP_MS = 350;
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
    size: 0.17 * share,
    life: share * between(0.8, 1),
  }));
}

/** A flight that starts now, and drifts down a little. */
function blast(from: Point, radius: number, life: number): Flight {
  return { from, radius, turn: anyAngle(), lift: 0, drop: radius * 0.3, life, delay: 0 };
}

/** Everything that flies over the game. It works in CSS pixels. */
export class Effects {
  readonly #sheet = new Sheet();
  readonly canvas = this.#sheet.canvas;
  readonly #shards = new Swarm(scatter([0.33, 0.2, 0.14, 0.23, 0.12, 0.17, 0.15]));
  readonly #glints = new Swarm(scatter([0.14, 0.2]));
  readonly #confetti = new Swarm(scatter(Array.from({ length: 10 }, () => between(0.09, 0.18))));
  readonly #heads = new Swarm(rays(1));
  readonly #hearts = new Swarm(rays(0.6));
  /** In a long cascade only some stars get sparks and points: more would add clutter and cost. */
  readonly #bursts = new RateLimiter({ everyMs: 30, most: 4 });
  readonly #numbers = new RateLimiter({ everyMs: 60, most: 2 });
  #colours: string[] = [];
  #particles: Particle[] = [];
  #points: FlyingPoints[] = [];
  #frame: Size = { width: 1, height: 1 };
  /** The size that effects scale with: about a cell of a classic board. */
  #unit = 1;

  fit(frame: Size, palette: Palette): void {
    this.#sheet.fit(frame);
    this.#frame = frame;
    this.#colours = palette.stars;
    this.#unit = Math.min(frame.width, frame.height) / 10.5;
  }

  /** A star of width `size` is gone. */
  pop(from: Point, colour: number, size: number): void {
    const hasRoom = this.#bursts.isAmple;
    if (this.#bursts.take()) this.burst(from, colour, size, hasRoom);
  }

  /** One of a big pop's stars. Its sparks are brief, to leave the stage to the climax. */
  crackle(from: Point, colour: number): void {
    if (!this.#bursts.take()) return;
    const hasRoom = this.#bursts.isAmple && this.#particles.length < 6;
    const flight = blast(from, this.#unit * between(1.7, 2.1), 380);
    this.add(sparks(this.#shards, this.#colours[colour - 1], flight));
    this.add(
      hasRoom
        ? ring(from, this.#unit, WHITE)
        : sparks(this.#glints, WHITE, { ...flight, turn: anyAngle() }),
    );
  }

  /** Sparks and, where there is room, a ring and white glints. */
  burst(from: Point, colour: number, size: number, hasRoom = true): void {
    const scale = Math.min(Math.max(size, this.#unit / 2), this.#unit * 2);
    const flight = {
      ...blast(from, scale * between(2, 2.5), between(720, 820)),
      lift: scale * 0.7,
      drop: scale * 2.6,
    };
    const paint = this.#colours[colour - 1];
    if (hasRoom) this.ring(from, size * 0.85, paint);
    this.add(sparks(this.#shards, paint, flight));
    if (hasRoom) this.add(sparks(this.#glints, WHITE, { ...flight, turn: anyAngle() }));
  }

  ring(centre: Point, radius: number, paint: string): void {
    this.add(ring(centre, radius, paint));
  }

  /** A number that would run into another is left out. The score counts it all the same. */
  fly(points: number, from: Point, to: Point): void {
    const number = new FlyingPoints(points, from, to, this.#unit * 0.3);
    if (this.#points.some((other) => number.meets(other)) || !this.#numbers.take()) return;
    this.#sheet.cover(number.bounds);
    this.#points.push(number);
  }

  /** Light is drawn in towards a big pop that is about to go off. */
  gather(centre: Point): void {
    const flight = { ...blast(centre, this.#unit * 3.6, 260), drop: 0, delay: 50 };
    this.add(backwards(streaks(RAYS_A_ROCKET, WHITE, flight)));
  }

  /** The end of a big pop: a shock wave, and stars thrown across the board. */
  climax(from: Point, colour: number): void {
    const radius = this.#unit * 5;
    this.add(ring(from, radius * 0.8, WHITE, 300));
    for (const paint of [this.#colours[colour - 1], this.#colours[GOLD - 1], WHITE]) {
      this.add(sparks(this.#confetti, paint, blast(from, radius * between(0.85, 1), 620)));
    }
  }

  /** Rays of one colour, each with a star at its tip, around a white heart. */
  rocket(from: Point, colour: number, radius: number, delay = 0): void {
    const flight = { ...blast(from, radius, 1200), delay };
    const paint = this.#colours[colour - 1];
    this.add(streaks(RAYS_A_ROCKET, paint, flight));
    this.add(sparks(this.#heads, paint, flight));
    this.add(sparks(this.#hearts, WHITE, flight));
  }

  /** So many salvos from the skyline, each as wide as the sky. */
  fireworks(salvos: number): void {
    const { width, height } = this.#frame;
    const rockets = Math.min(4, Math.max(2, Math.round(width / this.#unit / 5)));
    for (let index = 0; index < salvos * rockets; index++) {
      const [salvo, lane] = [Math.floor(index / rockets), index % rockets];
      // Neighbours in a salvo go to different heights, and change places in the next.
      const altitude = (salvo + lane) % 2 === 0 ? between(0.1, 0.24) : between(0.28, 0.5);
      const to = { x: (width * (lane + between(0.2, 0.8))) / rockets, y: height * altitude };
      const from = { x: to.x + (width / 2 - to.x) * 0.3, y: height * 0.9 };
      const delay = salvo * SALVO_GAP_MS;
      const colour = FIREWORK_COLOURS[index % FIREWORK_COLOURS.length];
      this.add(climb(from, to, CLIMB_MS, delay));
      this.rocket(to, colour, this.#unit * between(2.2, 3.1), delay + CLIMB_MS);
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
    const all = [...this.#particles, ...this.#points];
    this.#sheet.draw(all);
    return all.length > 0;
  }

  add(particle: Particle): void {
    if (this.#particles.length === MAX_PARTICLES) this.#particles.shift();
    this.#sheet.cover(particle.bounds);
    this.#particles.push(particle);
  }
}
