import { latestScores } from "../../storage/trend.ts";
import { trend } from "../trend.ts";
import type { ModeHome } from "./home.ts";

export const classic: ModeHome = {
  entrance: {
    colour: 1,
    enter: ({ send }) => send({ type: "open", options: { mode: "classic" } }),
    standing({ words, archive }) {
      const text = words();
      const run = archive.fitting({ mode: "classic" });
      const best = archive.records.entries.find(
        ({ list, assisted }) => list === "run" && !assisted,
      );
      const { level = 1, score = 0 } = run?.view.isUnderway ? run.state : {};
      return {
        next: run?.view.isUnderway
          ? `${text.level(level)} · ${text.number(score)}`
          : text.home.newRun,
        soFar: best && best.score > score ? text.best(best.score) : text.home.about.classic,
      };
    },
  },
  recordLists: {
    run: { title: (text) => text.bestRuns, hasLevels: true },
    classic: { title: (text) => text.bestBoards, hasLevels: true },
  },
  summary: ({ words, store }) => trend(words(), words().home.latestBoards, latestScores(store)),
};
