import { formatNumber, plural } from "./numbers.ts";

/** The endings, the last chance and the daily. */
export const run = {
  shortBy: (level: number, points: number) =>
    `${formatNumber(points)} short of passing level ${level}`,
  newBest: "Your best score!",
  rival: (ahead: number) =>
    ahead === 0
      ? "A tie!"
      : ahead > 0
        ? `You win by ${formatNumber(ahead)}!`
        : `${formatNumber(-ahead)} behind`,
  counted: (score: number) => `This day's result: ${formatNumber(score)}`,
  notCounted: "An assisted attempt does not count.",
  onlyPracticeLeft: "Playing this board again is practice.",
  rivalHadHelp: "Your friend used undo, a hint or a retry.",

  levelsPassed: (count: number) => plural(count, { one: "Level passed", other: "Levels passed" }),
  bestBoard: "Best board",
  lastBoard: "Last board",
  biggestPop: "Biggest pop",

  lastChance: "Last chance!",
  offerItem: {
    hammer: (points: number) => `${formatNumber(points)} short. Use your hammer?`,
    brush: (points: number) => `${formatNumber(points)} short. Use your brush?`,
    shuffle: (points: number) => `${formatNumber(points)} short. Use your shuffle?`,
  },
  noThanks: "No thanks",

  allStars: "All three stars!",
  streak: (days: number) => plural(days, { one: "Day in a row", other: "Days in a row" }),
  nextBoard: "To the next board",
  dailyNumber: (number: number) => `PopStar Daily #${number}`,
  dailyRules:
    "Finish for one star, and pass the two marks on the bar for the others. Your first try without help counts. A day played late adds nothing to the streak.",
};
