import type { Obstacles, PageStrings } from "../en/page.ts";

export const obstacles: Obstacles = {
  tooOld: "Este navegador es muy antiguo para el juego. Actualízalo o usa otro.",
  noWasm:
    "El juego necesita WebAssembly, que aquí está desactivado, quizá por el modo de aislamiento (o modo hermético).",
};

export const page: PageStrings = {
  needsScript: "PopStar necesita JavaScript.",
  cannotLoad: "No se pudo cargar el juego.",
  retry: "Reintentar",

  description:
    "Explota grupos de estrellas y despeja el cielo. Gratis, sin anuncios ni cuenta, y funciona sin conexión.",
  dailyShortcut: "Tablero de hoy",
};
