import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "Ce navigateur est trop ancien. Mets-le à jour ou utilises-en un autre.",
  noWasm: "Le jeu a besoin de WebAssembly, désactivé ici, peut-être par le mode Isolement.",
};

export const page: PageStrings = {
  needsScript: "PopStar a besoin de JavaScript.",
  cannotLoad: "Impossible de charger le jeu.",
  retry: "Réessayer",

  description:
    "Éclate des groupes d’étoiles et vide le ciel. Gratuit, sans pub ni compte, même hors ligne.",
  dailyShortcut: "Grille du jour",
};
