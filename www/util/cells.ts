type Cell = readonly [column: number, row: number];

export function includesCell(cells: readonly Cell[], [column, row]: Cell): boolean {
  return cells.some((cell) => cell[0] === column && cell[1] === row);
}
