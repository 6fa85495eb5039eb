/** A star's cell on the board, and the centre of the star as it is drawn. */
export interface Placed {
  column: number;
  row: number;
  x: number;
  y: number;
}

/** Up, right, down and left, as steps in columns and rows. */
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
/** More than a board has, so that a step off the edge never lands in the next column. */
const ROWS = 64;
const CORNER = 0.22;

/** One line around a whole group, with rounded outer corners. `size` is a cell's width. */
export function outline(stars: Placed[], size: number): Path2D {
  const members = new Set(stars.map(({ column, row }) => column * ROWS + row));
  const half = size / 2;
  const straight = half - CORNER * size;
  const path = new Path2D();

  for (const { column, row, x, y } of stars) {
    const isOpen = SIDES.map(([right, up]) => !members.has((column + right) * ROWS + row + up));
    SIDES.forEach(([right, up], side) => {
      if (!isOpen[side]) return;
      // Clockwise along this side; a canvas counts its y downwards.
      const along = (distance: number, out = half): [number, number] => [
        x + right * out + up * distance,
        y - up * out + right * distance,
      ];
      path.moveTo(...along(isOpen[(side + 3) % 4] ? -straight : -half));
      if (isOpen[(side + 1) % 4]) path.arcTo(...along(half), ...along(half, 0), CORNER * size);
      else path.lineTo(...along(half));
    });
  }
  return path;
}
