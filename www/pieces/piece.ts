// What the page needs of a piece. Its rule is in the file of the same name in src/board/pieces/.
import type { Tone } from "../util/notes.ts";
import type { Particle } from "../util/particle.ts";
import type { Point } from "../util/shapes.ts";
import type { Cue, Effects } from "../wasm/index.ts";

export type PieceCue = Extract<Cue, { kind: "break" | "rocket" | "comet" | "act" | "birth" }>;

export type Layer = [fill: string, path: string];

export interface PieceStyle {
  /** How a board's rows write it. */
  symbol: string;
  /** The number that its sprite has in place of a colour. */
  code: number;
  /** If it holds a star, its symbol and its code are those for colour 1, and the others follow. */
  holdsStar?: boolean;
  /** Its list in a move's effects, and the kind of the goal that is about it. */
  plural: Exclude<keyof Effects, "taken" | "newNova">;
  /**
   * Centred on (0, 0) in a cell that is 100 wide. It is no rounded square, so that it cannot be
   * taken for a star. `paintStar` paints the one that it holds, at the pen's scale.
   */
  paint(pen: CanvasRenderingContext2D, paintStar: () => void): void;
  /** Over it while the selection would set it off: a path in the same cell. Otherwise a ring. */
  omen?: string;
  /** Shows it acting, going or being left. */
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
  /** Jolts the board by so many pixels. */
  shake(pixels: number): void;
  effects: {
    add(particle: Particle): void;
    ring(centre: Point, radius: number, paint: string): void;
    burst(from: Point, colour: number, size: number): void;
    rocket(from: Point, colour: number, radius: number): void;
  };
}

/** A disc around (0, 0) whose colour runs through `stops`, from its middle to its edge. */
export function paintGlow(pen: CanvasRenderingContext2D, radius: number, stops: string[]): void {
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  stops.forEach((stop, index) => {
    glow.addColorStop(index / (stops.length - 1), stop);
  });
  pen.fillStyle = glow;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Back to front. */
export function paintLayers(pen: CanvasRenderingContext2D, layers: Layer[]): void {
  pen.lineWidth = 4;
  for (const [fill, drawing] of layers) {
    const path = new Path2D(drawing);
    pen.fillStyle = pen.strokeStyle = fill;
    pen.stroke(path);
    pen.fill(path);
  }
}
