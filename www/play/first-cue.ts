import type { Cell } from "../wasm/index.ts";

/** A group to show a newcomer: a large one away from the edges, its top star first. */
export function invitingGroup(groups: Cell[][], columns: number, rows: number): Cell[] {
  const offCentre = ([column, row]: Cell): number =>
    Math.hypot(column - (columns - 1) / 2, row - (rows - 1) / 2);
  const appeal = (group: Cell[]): number => group.length - offCentre(group[0]);
  // The words go above the first star, where they cover none of the group.
  const fromTop = groups.map((group) =>
    [...group].sort((a, b) => b[1] - a[1] || offCentre(a) - offCentre(b)),
  );
  return fromTop.sort((a, b) => appeal(b) - appeal(a))[0] ?? [];
}
