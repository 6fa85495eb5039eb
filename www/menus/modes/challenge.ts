import type { ModeHome } from "./home.ts";

export const challenge: ModeHome = {
  recordLists: { challenge: { title: (text) => text.modes.challenge } },
};
