import { emblem } from "./emblems.ts";
import type { Palette } from "./palette.ts";
import { type Brushes, flyingPoints, type Particle, type Point, ring, spark } from "./particles.ts";
import { contextOf, createCanvas, pixelRatio, resize, sizeOf } from "./surface.ts";

/** The fireworks of a perfect clear just fit. */
const MAX_PARTICLES = 400;
/** With so many in the air, a star bursts into a single spark. */
const CROWDED = 260;
const MAX_FLYING_POINTS = 14;
/** Sparks are in motion, so they can do with fewer pixels than the board. */
const MAX_SIDE = 2048;
const WHITE = "#fff";
const SPARKS_A_STAR = 8;
const RAYS_A_ROCKET = 14;
/** Far enough apart for fewer than three bursts a second. */
const ROCKET_GAP_MS = 350;

function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

function towards(angle: number, distance: number): Point {
  return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
}

/** The canvas over the whole game, for everything that flies. It works in CSS pixels. */
export class Effects {
  readonly canvas = createCanvas(1, 1);
  readonly #brushes: Brushes = { pen: contextOf(this.canvas), ratio: 1, star: emblem(1) };
  #colours: string[] = [];
  #particles: Particle[] = [];
  #points: Particle[] = [];
  /** The size that effects scale with: about a cell of a classic board. */
  #unit = 1;
  #isBlank = true;

  fit(frame: Element, palette: Palette): void {
    const { width, height } = sizeOf(frame);
    const brushes = this.#brushes;
    brushes.ratio = pixelRatio(width, height, MAX_SIDE);
    resize(this.canvas, width * brushes.ratio, height * brushes.ratio);
    this.#colours = palette.stars;
    this.#unit = Math.min(width, height) / 10.5;
    Object.assign(brushes.pen, {
      font: `800 ${this.#unit * 0.45}px ${getComputedStyle(frame).fontFamily}`,
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
    });
  }

  /** A star of width `size` bursts. As the air fills, each gets fewer sparks, but never none. */
  burst(from: Point, colour: number, size: number): void {
    const room = Math.max(0, 1 - this.#particles.length / CROWDED);
    const count = Math.max(1, Math.round(SPARKS_A_STAR * room ** 2));
    const scale = Math.min(Math.max(size, this.#unit / 2), this.#unit * 2);
    if (room > 0.5) this.#add(ring(from, size * 0.85, this.#colours[colour - 1]));
    for (let index = 0; index < count; index++) {
      const reach = towards(between(0, 2 * Math.PI), scale * between(0.7, 2.3));
      this.#add(
        spark({
          from,
          reach: { x: reach.x, y: reach.y - scale * 0.7 },
          drop: scale * 2.6,
          size: scale * (index === 0 ? 0.75 : between(0.25, 0.55)),
          colour: index % 4 === 3 ? WHITE : this.#colours[colour - 1],
          life: between(560, 820),
          delay: 0,
        }),
      );
    }
  }

  fly(text: string, from: Point, to: Point): void {
    if (this.#points.length < MAX_FLYING_POINTS) {
      this.#points.push(flyingPoints(text, from, to, this.#unit * 0.45));
    }
  }

  /** Rays of stars in one colour, each with a tail that ends in white. */
  rocket(from: Point, colour: number, radius: number, delay = 0): void {
    const turn = between(0, 2 * Math.PI);
    this.#add(ring(from, radius * 0.55, this.#colours[colour - 1], delay));
    for (let ray = 0; ray < RAYS_A_ROCKET; ray++) {
      const angle = turn + (2 * Math.PI * ray) / RAYS_A_ROCKET;
      const length = radius * (ray % 2 === 0 ? 1 : 0.8);
      for (const share of [1, 0.78, 0.55]) {
        this.#add(
          spark({
            from,
            reach: towards(angle, length * share),
            drop: radius * 0.4 * share,
            size: radius * 0.24 * share ** 2,
            colour: share < 0.6 ? WHITE : this.#colours[colour - 1],
            life: between(950, 1200) * share,
            delay,
          }),
        );
      }
    }
  }

  /** So many salvos around `centre`, each of `rockets` at once. */
  fireworks(centre: Point, salvos: number, rockets: number): void {
    const turn = between(0, 2 * Math.PI);
    for (let index = 0; index < salvos * rockets; index++) {
      // The golden angle keeps each rocket clear of the last few.
      const { x, y } = towards(turn + 2.4 * index, this.#unit * between(2.2, 3.2));
      const radius = this.#unit * between(2.2, 3);
      const delay = Math.floor(index / rockets) * ROCKET_GAP_MS;
      this.rocket({ x: centre.x + x, y: centre.y + y }, [4, 1, 3, 2][index % 4], radius, delay);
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
  }

  /** Returns whether anything is left. */
  draw(): boolean {
    const { pen } = this.#brushes;
    if (!this.#isBlank) {
      pen.resetTransform();
      pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    }
    for (const layer of [this.#particles, this.#points]) {
      for (const particle of layer) {
        if (particle.age >= 0) particle.draw(this.#brushes, particle.age / particle.life);
      }
    }
    this.#isBlank = this.#particles.length + this.#points.length === 0;
    return !this.#isBlank;
  }

  #add(particle: Particle): void {
    if (this.#particles.length === MAX_PARTICLES) this.#particles.shift();
    this.#particles.push(particle);
  }
}
