// The game as a programmer would write it for a bot in an afternoon: arrays of numbers and a flood
// fill. It wastes nothing, checks nothing, and keeps no log.

/** @typedef {number[][]} Columns From the left, each from the bottom, without the empty cells. */

/**
 * @param {string[]} rows of a full board, top first
 * @returns {Columns}
 */
export function readColumns(rows) {
  return [...rows[0]].map((_, column) => rows.map((row) => Number(row[column])).reverse());
}

/** @param {Columns} columns */
function groupsOf(columns) {
  const unseen = columns.map((stars) => stars.slice());
  /** @type {(column: number, row: number, colour: number, group: number[][]) => void} */
  const flood = (column, row, colour, group) => {
    if (column < 0 || column >= unseen.length || row < 0 || row >= unseen[column].length) return;
    if (unseen[column][row] !== colour) return;
    unseen[column][row] = 0;
    group.push([column, row]);
    flood(column - 1, row, colour, group);
    flood(column + 1, row, colour, group);
    flood(column, row - 1, colour, group);
    flood(column, row + 1, colour, group);
  };
  const groups = [];
  for (let column = 0; column < unseen.length; column++) {
    for (let row = 0; row < unseen[column].length; row++) {
      if (unseen[column][row] === 0) continue;
      /** @type {number[][]} */
      const group = [];
      flood(column, row, unseen[column][row], group);
      if (group.length > 1) groups.push(group);
    }
  }
  return groups;
}

/**
 * Plays a copy of the board until it is dead, and gives the score.
 * @param {Columns} start
 * @param {(bound: number) => number} choose which of so many groups to pop
 */
export function playOut(start, choose) {
  let columns = start.map((stars) => stars.slice());
  let score = 0;
  for (let groups = groupsOf(columns); groups.length > 0; groups = groupsOf(columns)) {
    const group = groups[choose(groups.length)];
    score += 5 * group.length ** 2;
    for (const [column, row] of group) columns[column][row] = 0;
    columns = columns
      .map((stars) => stars.filter((star) => star !== 0))
      .filter((stars) => stars.length > 0);
  }
  const left = columns.reduce((count, stars) => count + stars.length, 0);
  return score + Math.max(0, 2000 - 20 * left ** 2);
}
