import { trend } from "../trend.ts";
import type { ModeHome } from "./home.ts";

export const classic: ModeHome = {
  entrance: {
    colour: 1,
    enter: ({ send }) => send({ type: "play", options: { mode: "classic" } }),
    standing({ words, archive }) {
      const text = words();
      const run = archive.playable({ mode: "classic" });
      const best = archive.records.entries.find(
        ({ list, assisted }) => list === "run" && !assisted,
      );
      const { level = 1, score = 0 } = run?.isBegun ? run.state : {};
      return {
        next: run?.isBegun ? `${text.level(level)} · ${text.number(score)}` : text.home.newRun,
        soFar: best && best.score > score ? text.best(best.score) : text.home.about.classic,
      };
    },
  },
  recordLists: {
    run: { title: (text) => text.bestRuns, hasLevels: true },
    classic: { title: (text) => text.bestBoards, hasLevels: true },
  },
  summary: ({ words, archive }) => trend(words(), words().home.latestBoards, archive.trend),
};
