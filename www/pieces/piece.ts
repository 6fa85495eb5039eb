// What the page needs of a piece. Its rule is in the file of the same name in src/board/pieces/.
import type { Tone } from "../util/notes.ts";
import type { Particle } from "../util/particle.ts";
import type { Point } from "../util/shapes.ts";
import type { Cue, Effects } from "../wasm/index.ts";

export type PieceCue = Extract<Cue, { kind: "break" | "rocket" | "comet" }>;

export type Layer = [fill: string, path: string];

export interface PieceStyle {
  /** How a board's rows write it. */
  symbol: string;
  /** The number that its sprite has in place of a colour. */
  code: number;
  /** Its list in a move's effects, and the kind of the goal that is about it. */
  plural: Exclude<keyof Effects, "taken">;
  /**
   * Back to front, centred on (0, 0) in a cell that is 100 wide. It is no rounded square, so that
   * it cannot be taken for a star.
   */
  drawing: Layer[];
  /** Shows it going. */
  show(cue: PieceCue, spot: Spot): void;
  tones(cue: PieceCue): Tone[];
  vibration?(cue: PieceCue): number | undefined;
}

/** Where a piece goes, and what its effect is drawn with. */
export interface Spot {
  at: Point;
  /** The width of a cell, in pixels. */
  cell: number;
  columns: number;
  effects: {
    add(particle: Particle): void;
    ring(centre: Point, radius: number, paint: string): void;
    burst(from: Point, colour: number, size: number): void;
    rocket(from: Point, colour: number, radius: number): void;
  };
}

export function paintLayers(pen: CanvasRenderingContext2D, layers: Layer[]): void {
  pen.lineWidth = 4;
  for (const [fill, drawing] of layers) {
    const path = new Path2D(drawing);
    pen.fillStyle = pen.strokeStyle = fill;
    pen.stroke(path);
    pen.fill(path);
  }
}
