// Each colour has a shape of its own, so that nobody has to tell the colours apart.
// The shapes are centred on (0, 0), in a tile that is 100 wide.

function star(points: number, outer: number, inner: number, centreY = 0): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (corner * Math.PI) / points;
    path.lineTo(radius * Math.sin(angle), centreY - radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}

function sun(): Path2D {
  const path = new Path2D();
  path.arc(0, 0, 13.5, 0, 2 * Math.PI);
  for (let ray = 0; ray < 8; ray++) {
    path.addPath(new Path2D("M-2.6-22 0-29 2.6-22Z"), new DOMMatrix().rotate(ray * 45));
  }
  return path;
}

const EMBLEMS: (() => Path2D)[] = [
  () => star(5, 28, 13.5, 2),
  () => new Path2D("M0-29Q4-4 29 0 4 4 0 29-4 4-29 0-4-4 0-29Z"),
  () => new Path2D("M-1-25A25.5 25.5 0 1 0 25 6 21 21 0 0 1-1-25Z"),
  sun,
  () => star(6, 28, 15),
  () => new Path2D("M8-28-17 4H-2L-8 28 17-5H2Z"),
  () => new Path2D("M-15 16A12 12 0 0 1-16-7 16 16 0 0 1 14-8 12 12 0 0 1 15 16Z"),
];

/** Five-point star, sparkle, crescent, sun, six-point star, bolt and cloud, from colour 1. */
export function emblem(colour: number): Path2D {
  return EMBLEMS[colour - 1]();
}
