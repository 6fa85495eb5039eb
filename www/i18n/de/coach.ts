import type { ScreenStrings } from "../en/screens.ts";
import { coloured, counted, formatNumber, theseColoured } from "./numbers.ts";

function pops(count: number): string {
  return counted(count, "Zug", "Züge");
}

function inPops(count: number): string {
  return `in ${counted(count, "Zug", "Zügen")}`;
}

function leaving(stars: number): string {
  return `${stars === 0 ? "nichts" : counted(stars, "Stern")} übrig`;
}

export const coach: ScreenStrings["coach"] = {
  looking: "Deine Züge werden geprüft…",
  goodMove: (move) => `Zug ${move} war gut!`,
  popped: (colour, stars, points) =>
    `Du hast ${coloured(stars, colour)} auf einmal aufgelöst: ${counted(points, "Punkt")}.`,
  joined: (colour, from, to, points) =>
    `${from > 1 ? `Aus ${from} wurden ${coloured(to, colour)}, und du hast` : `Du hast ${coloured(to, colour)} verbunden und`} sie für ${counted(points, "Punkt")} aufgelöst.`,
  lessons: (count) =>
    count === 0
      ? "Diesmal kein Trick für dich."
      : count === 1
        ? "Probier das mal"
        : "Zum Probieren",
  othersFirst: (count) =>
    count === 1 ? "Löse erst eine andere Gruppe auf" : "Löse erst zwei andere Gruppen auf",
  theseFirst: (count) =>
    count === 1
      ? "Löse erst diese Gruppe auf"
      : `Löse erst diese ${count === 2 ? "zwei" : count} Gruppen auf`,
  tooEarly: (colour, count) => `Zu früh für ${colour}! Warte ${pops(count)}`,
  grows: (first, colour, yours, better) =>
    `${first}, dann hast du ${coloured(better.stars, colour)} statt ${yours.stars}: ${counted(better.points, "Punkt")} statt ${formatNumber(yours.points)}.`,
  ending: (count, yours, better) =>
    `Ein besseres Ende braucht ${pops(count)} und lässt ${leaving(better.stars)}: ${formatNumber(better.points)} fürs Brett statt ${formatNumber(yours.points)}.`,
  tryMove: (move) => `Zug ${move} üben`,
  chart: "Kurve und Coach-Bestwert",

  joinTask: (colour, stars, count) =>
    `Verbinde die ${theseColoured(stars, colour)}, die leuchten, ${inPops(count)}.`,
  endingTask: (count, { stars, points }) =>
    `Komm ${inPops(count)} auf ${counted(points, "Punkt")} und lass ${leaving(stars)}.`,
  firstLit: (star) => `Ein leuchtender Stern: ${star}`,
  progress: {
    trying: "Jetzt du",
    astray: "Es geht auch kürzer",
    joined: "Verbunden. Löse sie auf!",
    missed: "Nicht ganz. Nochmal!",
  },
  solved: (points) => `Geschafft! ${counted(points, "Punkt")}`,
  showMe: "Zeig mal",
  done: "Fertig",
  popOf: (pop, count) => `Zug ${pop} von ${count}`,
  gained: (points) => `${counted(points, "Punkt")} mehr!`,

  hintedMove: (move) => `Zug ${move}: Tipp vom Coach`,
  usesItems: (items) => `Nutzt: ${items.join(", ")}`,

  seeAhead: "Vorschau",
  seeAheadHelp: "Zeigt, wo die Sterne landen, wenn du eine Gruppe wählst.",
  colourCounts: "Sterne pro Farbe",
  willJoin: (colour, stars) => `${coloured(stars, colour)} verbinden sich.`,

  howToJoin: "Löse auf, was zwei Gruppen trennt, und sie verbinden sich.",
  howToSave: "Spar die häufigste Farbe bis zuletzt auf. Löse die anderen von oben her auf.",
  moreHelp: "Level, Extras und Tasten",
};
