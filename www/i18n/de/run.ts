import type { ScreenStrings } from "../en/screens.ts";
import { counted, formatNumber, plural } from "./numbers.ts";

export const run: ScreenStrings["run"] = {
  shortBy: (level, points) => `Level ${level} um ${counted(points, "Punkt")} verpasst`,
  newBest: "Neuer Rekord!",
  rival: (ahead) =>
    ahead === 0
      ? "Gleichstand!"
      : ahead > 0
        ? `Sieg! ${formatNumber(ahead)} Vorsprung`
        : `${formatNumber(-ahead)} Rückstand`,
  counted: (score) => `Tagesergebnis: ${formatNumber(score)}`,
  notCounted: "Ein Versuch mit Hilfe zählt nicht.",
  onlyPracticeLeft: "Jeder weitere Versuch ist nur Übung.",
  rivalHadHelp: "Dein Gegner hat mit Hilfe gespielt.",

  levelsPassed: () => "Level geschafft",
  bestBoard: "Bestes Brett",
  lastBoard: "Letztes Brett",
  biggestPop: "Größte Gruppe",

  lastChance: "Letzte Chance!",
  offerItem: {
    hammer: (points) => `${formatNumber(points)} zu wenig. Hammer nutzen?`,
    brush: (points) => `${formatNumber(points)} zu wenig. Pinsel nutzen?`,
    shuffle: (points) => `${formatNumber(points)} zu wenig. Mischer nutzen?`,
  },
  noThanks: "Nein danke",

  allStars: "Alle drei Sterne!",
  streak: (days) => plural(days, { one: "Tag in Folge", other: "Tage in Folge" }),
  nextBoard: "Bis zum neuen Brett",
  dailyNumber: (number) => `PopStar-Tagesbrett Nr. ${number}`,
  dailyRules:
    "Fürs Beenden bekommst du einen Stern, für die zwei Marken auf dem Balken je einen weiteren. Dein erster Versuch ohne Hilfe zählt. Nachgeholte Tage verlängern die Serie nicht.",
};
