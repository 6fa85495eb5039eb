import type { Box } from "./shapes.ts";

/** Something that is drawn over the board for a while. */
export interface Particle {
  /** In milliseconds; below zero it is yet to appear. */
  age: number;
  life: number;
  /** It never leaves this. */
  bounds: Box;
  /** The pen comes set to CSS pixels, and may be left in any state. */
  draw(pen: CanvasRenderingContext2D, progress: number): void;
}
