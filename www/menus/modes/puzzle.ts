import { h } from "../../util/dom.ts";
import { totals } from "../totals.ts";
import type { ModeHome } from "./home.ts";

export const puzzle: ModeHome = {
  entrance: {
    colour: 2,
    enter: ({ send }) => send({ type: "play", options: { mode: "puzzle" } }),
    standing({ words, archive }) {
      const { home } = words();
      const { nextGrade, tried, rating } = archive.puzzles;
      const grade = archive.playable({ mode: "puzzle" })?.state.grade ?? nextGrade;
      return {
        next: home.grade(grade),
        soFar: tried > 0 ? home.rating(rating) : home.about.puzzle,
      };
    },
  },
  recordLists: {},
  summary({ words, archive }) {
    const { journey: text, modes, number } = words();
    const { rating, tried, solved } = archive.puzzles;
    if (tried === 0) return [];
    return [
      h("h3", {}, modes.puzzle),
      totals(
        [text.rating, number(rating)],
        [text.puzzlesTried, number(tried)],
        [text.puzzlesSolved, number(solved)],
      ),
    ];
  },
};
