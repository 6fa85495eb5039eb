// What the constellations' figures are drawn with. Their box runs from -50 to 50 across and from
// 0 to 100 down. A path has only absolute commands, and each of its points is written "x,y".

/** The main colour, the second colour, a line with no fill, or a solid such as an eye. */
type Paint = "body" | "trim" | "line" | "solid";
export type Shape = [paint: Paint, path: string];

export interface Drawing {
  /** Back to front. */
  shapes: Shape[];
  /** The places of the levels, in their order. They lie 17 apart or more, to leave a finger room. */
  stars: string;
}

function moved(path: string, move: (x: number, y: number) => number[]): string {
  return path.replace(/(-?[\d.]+),(-?[\d.]+)/g, (_, x, y) =>
    move(Number(x), Number(y))
      .map((figure) => figure.toFixed(1))
      .join(),
  );
}

/** The right half of a figure, with its mirror image. */
export function mirrored(...shapes: Shape[]): Shape[] {
  return shapes.map(([paint, path]) => [paint, path + moved(path, (x, y) => [-x, y])]);
}

/** Shapes that were drawn around 0,0, turned clockwise and put around another point. */
export function turned(degrees: number, [left, top]: number[], shapes: Shape[]): Shape[] {
  const [sin, cos] = [Math.sin, Math.cos].map((it) => it((degrees * Math.PI) / 180));
  const turn = (x: number, y: number) => [left + x * cos - y * sin, top + x * sin + y * cos];
  return shapes.map(([paint, path]) => [paint, moved(path, turn)]);
}

export function disc(x: number, y: number, radius: number): string {
  const arc = `A${radius} ${radius} 0 1 0 `;
  return `M${x - radius},${y}${arc}${x + radius},${y}${arc}${x - radius},${y}Z`;
}
