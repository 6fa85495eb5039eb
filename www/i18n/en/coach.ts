import type { Figures } from "../../../pkg/coach/coach.js";
import { counted, formatNumber } from "./numbers.ts";

function pops(count: number): string {
  return counted(count, "pop");
}

function leaving(stars: number): string {
  return stars === 0 ? "no stars" : counted(stars, "star");
}

export const coach = {
  looking: "Looking at your moves…",
  goodMove: (move: number) => `Move ${move} was good!`,
  popped: (colour: string, stars: number, points: number) =>
    `You popped ${stars} ${colour}s at once, for ${formatNumber(points)} points.`,
  joined: (colour: string, from: number, to: number, points: number) =>
    `${from > 1 ? `You made ${from} ${colour}s into ${to}` : `You joined ${to} ${colour}s`}, and popped them for ${formatNumber(points)} points.`,
  lessons: (count: number): string =>
    count === 0 ? "No quick lesson this time." : count === 1 ? "One thing to try" : "Things to try",
  othersFirst: (count: number): string =>
    count === 1 ? "Pop one other group first" : "Pop two other groups first",
  theseFirst: (count: number) =>
    count === 1 ? "Pop this group first" : `Pop these ${count === 2 ? "two" : count} groups first`,
  tooEarly: (colour: string, count: number) => `Too early for ${colour}! Wait ${pops(count)}`,
  grows: (first: string, colour: string, yours: Figures, better: Figures) =>
    `${first}, and your ${yours.stars} ${colour}s become ${better.stars}: ${formatNumber(better.points)} points, not ${formatNumber(yours.points)}.`,
  ending: (count: number, yours: Figures, better: Figures) =>
    `A better ending takes ${pops(count)} and leaves ${leaving(better.stars)}: ${formatNumber(better.points)} for the board, not ${formatNumber(yours.points)}.`,
  tryMove: (move: number) => `Try move ${move}`,
  chart: "Chart and the coach's best",

  joinTask: (colour: string, stars: number, count: number) =>
    `Join the ${stars} lit ${colour}s. It takes ${pops(count)}.`,
  endingTask: (count: number, { stars, points }: Figures) =>
    `End the board on ${formatNumber(points)}. It takes ${pops(count)}, and leaves ${leaving(stars)}.`,
  firstLit: (star: string) => `One lit star: ${star}`,
  progress: {
    trying: "Your turn",
    astray: "There is a shorter way",
    joined: "They have joined. Pop them!",
    missed: "Not quite. Try again!",
  },
  solved: (points: number) => `You did it! ${formatNumber(points)} points`,
  showMe: "Show me",
  done: "Done",
  popOf: (pop: number, count: number) => `Pop ${pop} of ${count}`,
  gained: (points: number) => `${formatNumber(points)} points more!`,

  hintedMove: (move: number) => `Move ${move}: the coach's hint`,
  usesItems: (items: string[]) => `Uses: ${items.join(", ")}`,

  seeAhead: "See ahead",
  seeAheadHelp: "Shows where the stars will land when you select a group.",
  colourCounts: "Stars of each colour",
  willJoin: (colour: string, stars: number) => `${stars} ${colour}s will join.`,

  howToJoin: "Pop what lies between two groups, and they join.",
  howToSave: "Save the commonest colour for last. Pop the others, from the top.",
  moreHelp: "Levels, items and keys",
};
