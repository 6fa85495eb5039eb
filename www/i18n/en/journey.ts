// Goals, the Journey and puzzles. They load with the menus.
import type { Aim, Piece, Tip } from "../../wasm/index.ts";
import { counted, formatNumber, plural } from "./numbers.ts";

export const journey = {
  constellations: [
    "Aries",
    "Taurus",
    "Gemini",
    "Cancer",
    "Leo",
    "Virgo",
    "Libra",
    "Scorpio",
    "Sagittarius",
    "Capricorn",
    "Aquarius",
    "Pisces",
  ],
  play: (level: number) => `Play level ${level}`,
  locked: "locked",
  complete: "complete",
  starsOf: (stars: number, most: number) => `${stars} of ${most} stars`,
  opensAfter: (count: number, before: string) => `Pass ${count} more in ${before} to open this.`,
  opensNext: (count: number, next: string) => `Pass ${count} more to open ${next}.`,

  goal: "Goal",
  goals: {
    clear: "Clear the board",
    score: (points: number) => `Score ${formatNumber(points)}`,
    pop: (stars: number) => `Pop ${stars} at once`,
    colour: (colour: string) => `Clear all ${colour}`,
    stones: "Break the stones",
    comets: "Land the comets",
  },
  /** For a pop, the figure is the biggest so far. */
  missing: {
    clear: (count: number) => `${counted(count, "tile")} left`,
    score: (count: number) => `${counted(count, "point")} short`,
    pop: (count: number) => `Biggest pop: ${count}`,
    colour: (count: number) => `${counted(count, "star")} left`,
    stones: (count: number) => `${counted(count, "stone")} left`,
    comets: (count: number) => `${counted(count, "comet")} left`,
  } satisfies Record<Aim["kind"], (count: number) => string>,
  met: "Goal met",
  /** It follows the figure. */
  popsLeft: (count: number): string => plural(count, { one: "pop left", other: "pops left" }),
  marks: (second: number, third: number) =>
    `One star for the goal, two at ${formatNumber(second)} and three at ${formatNumber(third)}`,
  playOn: "Goal met! Score more for more stars.",
  hintLeads: "This pop leads to the goal.",
  hintFindsNoWay: "No way to the goal was found from here. Try Undo.",
  tips: {
    tap: "Tap a group of one colour. Tap again to pop it.",
    big: "Big pops pay much more than small ones.",
    between: "Pop what lies between two groups to join them.",
    top: "Pop from the top, and the groups below stay whole.",
    save: "Save one colour for last, and it falls together.",
    column: "Empty a column, and its two sides close up.",
    alone: "Leave no star alone: join it to its colour first.",
    limit: "Pops are few, so join groups before you pop them.",
    marks: "Meet the goal for one star, and score high for three.",
    picture: "A picture in stars. Pop it your way!",
    stone: "Pop beside a stone to break it.",
    rocket: "Pop beside a rocket, and it clears its row.",
    comet: "Pop under a comet to bring it to the bottom.",
  } satisfies Record<Tip, string>,

  shortOfStar: (points: number) => `${formatNumber(points)} more for the next star`,
  hintCap: "With a hint, two stars at most.",
  hintIsMiss: "A hint counts as a miss.",
  finished: (name: string) => `${name} now shines in your sky!`,
  losingMove: "The marked pop lost the board. Try another.",
  lostAt: (move: number) => `After move ${move}, the board could not be cleared.`,

  rating: "Rating",
  levelsPassed: "Levels",
  starsEarned: "Stars",
  constellationsFinished: "Constellations",
  puzzlesTried: "Tried",
  puzzlesSolved: "Solved first time",

  help: "Each level has a goal, and stars to earn. Undo and restart are free; with a hint you earn two stars at most.",
  pieceHelp: {
    stone: "Breaks when you pop beside it.",
    rocket: "Pop beside it, and it clears its row for 20 a star.",
    comet: "Leaves when it reaches the bottom.",
  } satisfies Record<Piece, string>,
  puzzleHelp:
    "Every puzzle can be cleared. Your first try moves your rating, which picks the next grade.",
};

export type JourneyStrings = typeof journey;
