import { windowOf } from "../../util/dom.ts";
import type { Particle } from "../../util/particle.ts";
import { type Box, type Size, union } from "../../util/shapes.ts";
import { contextOf, createCanvas, resize } from "../surface.ts";

const MAX_SIDE = 2048;

/**
 * The canvas that particles are drawn on. A browser clears and copies a whole canvas in every frame,
 * so this one has only a pixel for each CSS pixel of the game. It is stretched over no more than the
 * particles need: a small pop is sharp, and fireworks across the sky are softer.
 */
export class Sheet {
  readonly canvas = createCanvas(1, 1);
  readonly #pen = contextOf(this.canvas);
  #frame: Size = { width: 1, height: 1 };
  /** What it must cover until the last particle has gone. */
  #needed: Box | undefined;
  #toCanvas = new DOMMatrix();
  #isPlaced = false;

  constructor() {
    this.canvas.className = "effects";
    this.canvas.setAttribute("aria-hidden", "true");
    this.canvas.style.visibility = "hidden";
  }

  fit({ width, height }: Size): void {
    this.#frame = { width: Math.max(1, width), height: Math.max(1, height) };
    const ratio = Math.min(1, MAX_SIDE / Math.max(width, height));
    resize(this.canvas, width * ratio, height * ratio);
    // A browser finds the memory for a canvas at its first use, which should not be in a pop.
    this.#pen.resetTransform();
    this.#isPlaced = false;
  }

  cover(bounds: Box): void {
    this.#needed = union(this.#needed ?? bounds, bounds);
    this.#isPlaced = false;
  }

  draw(particles: Particle[]): void {
    const isWaiting = particles.length > 0 && particles.every(({ age }) => age < 0);
    if (!this.#needed || (isWaiting && this.canvas.style.visibility === "hidden")) return;
    if (!this.#isPlaced) this.#place(this.#needed);
    const pen = this.#pen;
    const { a, d, e, f } = this.#toCanvas;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.lineJoin = pen.lineCap = "round";
    for (const particle of particles) {
      if (particle.age < 0) continue;
      pen.setTransform(a, 0, 0, d, e, f);
      particle.draw(pen, particle.age / particle.life);
    }
    if (particles.length > 0) return;
    this.#needed = undefined;
    // Even a blank canvas would be blended into each frame.
    this.canvas.style.visibility = "hidden";
  }

  #place(needed: Box): void {
    const { canvas } = this;
    const frame = this.#frame;
    const ratio = windowOf(canvas).devicePixelRatio;
    const [left, width] = stretch(needed.left, needed.right, canvas.width / ratio, frame.width);
    const [top, height] = stretch(needed.top, needed.bottom, canvas.height / ratio, frame.height);
    this.#toCanvas = new DOMMatrix()
      .scale(canvas.width / width, canvas.height / height)
      .translate(-left, -top);
    const scale = `scale(${width / frame.width}, ${height / frame.height})`;
    canvas.style.transform = `translate(${left}px, ${top}px) ${scale}`;
    canvas.style.visibility = "";
    this.#isPlaced = true;
  }
}

/** Where so many CSS `pixels` start and how far they reach, to cover `from` to `to` within `room`. */
function stretch(from: number, to: number, pixels: number, room: number): [number, number] {
  const wanted = Math.ceil(Math.min(room, to)) - Math.floor(Math.max(0, from));
  const length = Math.min(room, Math.max(wanted, pixels));
  return [Math.max(0, Math.min(Math.floor(from), room - length)), length];
}
