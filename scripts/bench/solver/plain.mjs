// The rules written plainly, so that the solver's lines are checked by code that is not its own.

/** @typedef {string[][]} Columns From the left, each from the bottom, without the empty cells. */
/** @typedef {[column: number, row: number]} Cell */
/** @typedef {(groups: Cell[][], columns: Columns) => Cell[] | undefined} Player */

/** @type {Record<string, { pop: (stars: number) => number, bonus: (left: number) => number }>} */
export const RULES = {
  popstar: { pop: (stars) => 5 * stars ** 2, bonus: (left) => Math.max(0, 2000 - 20 * left ** 2) },
  samegame: { pop: (stars) => (stars - 2) ** 2, bonus: (left) => (left === 0 ? 1000 : 0) },
};

/** @param {Columns} columns */
function groupsOf(columns) {
  const unseen = columns.map((column) => [...column]);
  /** @type {(column: number, row: number, colour: string) => Cell[]} */
  const flood = (column, row, colour) => {
    if (!colour || unseen[column]?.[row] !== colour) return [];
    unseen[column][row] = "";
    const sides = [-1, 1].flatMap((step) => [
      ...flood(column + step, row, colour),
      ...flood(column, row + step, colour),
    ]);
    return [[column, row], ...sides];
  };
  return columns
    .flatMap((stars, column) => stars.map((colour, row) => flood(column, row, colour)))
    .filter((group) => group.length > 1);
}

/**
 * Plays to a dead board, or throws if the player has no legal move to offer.
 * @param {{ board: string[], rules: string }} position
 * @param {Player} player
 * @returns {number} the score, bonus included
 */
export function play({ board, rules }, player) {
  let columns = [...board[0]].map((_, column) =>
    board
      .map((row) => row[column])
      .filter((star) => star !== ".")
      .reverse(),
  );
  let score = 0;
  for (let groups = groupsOf(columns); groups.length > 0; groups = groupsOf(columns)) {
    const group = player(groups, columns);
    if (!group) throw new Error("a move is missing or illegal");
    score += RULES[rules].pop(group.length);
    for (const [column, row] of group) columns[column][row] = "";
    columns = columns.map((stars) => stars.filter(Boolean)).filter((stars) => stars.length > 0);
  }
  return score + RULES[rules].bonus(columns.flat().length);
}

/**
 * @param {{ board: string[], rules: string }} position
 * @param {number[][]} moves each the first star of its group
 */
export function replay(position, moves) {
  const left = [...moves];
  const score = play(position, (groups) => {
    const [column, row] = left.shift() ?? [];
    return groups.find(([first]) => first[0] === column && first[1] === row);
  });
  if (left.length > 0) throw new Error("the line goes on after the board is dead");
  return score;
}

/** @type {Player} */
export const largestGroup = (groups) =>
  groups.reduce((largest, group) => (group.length > largest.length ? group : largest));

/**
 * Park and Miller's generator, so that every run prints the same figure.
 * @param {number} seed
 * @returns {(bound: number) => number} a whole number below `bound`
 */
export function randomNumbers(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** @returns {Player} */
export function randomPlayer() {
  const below = randomNumbers(1);
  return (groups) => groups[below(groups.length)];
}

/**
 * Boards of the usual size in five colours, from a generator that the tuner does not use.
 * @param {number} count
 */
export function generatedBoards(count, rules = "popstar") {
  const length = rules === "samegame" ? 15 : 10;
  const below = randomNumbers(2027);
  const row = () => Array.from({ length }, () => 1 + below(5)).join("");
  return Array.from({ length: count }, (_, index) => ({
    name: `generated ${index + 1}`,
    rules,
    board: Array.from({ length }, row),
  }));
}
