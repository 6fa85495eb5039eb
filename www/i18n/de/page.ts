import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "Dieser Browser ist zu alt. Aktualisiere ihn oder nimm einen anderen.",
  noWasm:
    "Das Spiel braucht WebAssembly. Das ist hier aus, vielleicht wegen des Blockierungsmodus.",
};

export const page: PageStrings = {
  needsScript: "PopStar braucht JavaScript.",
  cannotLoad: "Das Spiel lädt nicht.",
  retry: "Nochmal",

  description:
    "Löse Sterngruppen auf und räume den Himmel ab. Kostenlos, ohne Werbung und Konto, auch offline.",
  dailyShortcut: "Heutiges Brett",
};
