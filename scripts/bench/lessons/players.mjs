// Ordinary players, and PopStar's rules once more, so that the coach is not its own judge.

/** @typedef {[column: number, row: number]} Cell */
/** @typedef {{ colour: number, places: number[] }} Group */
/** @typedef {(groups: Group[], saved: number, random: (bound: number) => number) => Group} Player */

/** A column's room in the array. The empty cells above it keep a flood out of the next. */
const STRIDE = 16;

/** @type {(groups: Group[], random: (bound: number) => number) => Group} */
const any = (groups, random) => groups[random(groups.length)];
/** @type {(a: Group, b: Group) => Group} */
const larger = (a, b) => (b.places.length > a.places.length ? b : a);

/**
 * Pops the largest of three groups that catch the eye.
 * @type {Player}
 */
export const casual = (groups, _, random) =>
  [1, 2, 3].map(() => any(groups, random)).reduce(larger);

/**
 * Pops any group but those of the commonest colour, and then the smallest of those.
 * @type {Player}
 */
export const saver = (groups, saved, random) => {
  const others = groups.filter(({ colour }) => colour !== saved);
  if (others.length > 0) return any(others, random);
  return groups.reduce((a, b) => (larger(a, b) === a ? b : a));
};

/** A board of up to 15 rows, with an empty column on either side. */
export class PlainGame {
  /** @type {Cell[]} */
  moves = [];
  lastPoints = 0;

  /**
   * @param {number[]} stars
   * @param {number} points
   */
  constructor(stars, points) {
    this.stars = stars;
    this.points = points;
  }

  /** @param {string[]} rows top first */
  static of(rows) {
    const stars = new Array((rows[0].length + 2) * STRIDE).fill(0);
    rows.toReversed().forEach((stretch, row) => {
      [...stretch].forEach((star, column) => {
        stars[(column + 1) * STRIDE + row] = Number(star) || 0;
      });
    });
    return new PlainGame(stars, 0);
  }

  /** With the bonus, once the board is dead. */
  get score() {
    const left = this.stars.filter(Boolean).length;
    return this.points + (this.#groups().length > 0 ? 0 : Math.max(0, 2000 - 20 * left ** 2));
  }

  copy() {
    return new PlainGame(this.stars.slice(), this.points);
  }

  /** @param {Cell[]} line */
  popAll(line) {
    for (const [column, row] of line) {
      const group = this.#groups().find(({ places }) =>
        places.includes((column + 1) * STRIDE + row),
      );
      if (!group) throw new Error(`there is no group at ${column}, ${row}`);
      this.#pop(group);
    }
    return this;
  }

  /**
   * @param {Player} player
   * @param {(bound: number) => number} random
   */
  playOut(player, random) {
    const counts = new Array(8).fill(0);
    for (const colour of this.stars) if (colour) counts[colour]++;
    const saved = counts.indexOf(Math.max(...counts));
    for (let groups = this.#groups(); groups.length > 0; groups = this.#groups()) {
      this.#pop(player(groups, saved, random));
    }
    return this;
  }

  #groups() {
    const unseen = this.stars.slice();
    const groups = [];
    for (let first = STRIDE; first < unseen.length - STRIDE; first++) {
      const colour = unseen[first];
      if (!colour || (unseen[first + 1] !== colour && unseen[first + STRIDE] !== colour)) continue;
      const places = [first];
      unseen[first] = 0;
      for (const place of places) {
        for (const next of [place + 1, place - 1, place + STRIDE, place - STRIDE]) {
          if (unseen[next] !== colour) continue;
          unseen[next] = 0;
          places.push(next);
        }
      }
      groups.push({ colour, places });
    }
    return groups;
  }

  /** @param {Group} group */
  #pop({ places }) {
    const { stars } = this;
    this.moves.push([Math.floor(places[0] / STRIDE) - 1, places[0] % STRIDE]);
    this.lastPoints = 5 * places.length ** 2;
    this.points += this.lastPoints;
    for (const place of places) stars[place] = 0;
    let freeColumn = STRIDE;
    for (let column = STRIDE; column < stars.length - STRIDE; column += STRIDE) {
      let free = freeColumn;
      for (let place = column; place < column + STRIDE; place++) {
        const colour = stars[place];
        if (!colour) continue;
        stars[place] = 0;
        stars[free++] = colour;
      }
      if (free > freeColumn) freeColumn += STRIDE;
    }
  }
}
