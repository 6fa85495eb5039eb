import type { ModeHome } from "./home.ts";

export const classic: ModeHome = {
  entrance: {
    colour: 1,
    enter: ({ send }) => send({ type: "open", options: { mode: "classic" } }),
  },
  recordLists: {
    run: { title: (text) => text.bestRuns, hasLevels: true },
    classic: { title: (text) => text.bestBoards, hasLevels: true },
  },
};
