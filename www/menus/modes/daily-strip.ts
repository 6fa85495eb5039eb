// A day's result as a message for a chat.
import type { Strings } from "../../i18n/en.ts";

/** The date of daily number 1. Earlier boards go by their dates. */
const FIRST_DAY = "2026-01-01";
const DAY_MS = 86_400_000;
/** It fills on the way to the third star. Its colours are the same every day, and spoil nothing. */
const RAINBOW = [..."🟥🟥🟧🟧🟨🟨🟩🟩🟦🟪"];

export interface SharedDay {
  date: string;
  score: number;
  stars: number;
  marks: [number, number] | undefined;
  streak: number;
}

function rainbow(score: number, goal: number): string {
  const filled = Math.max(1, Math.floor((RAINBOW.length * score) / goal));
  return RAINBOW.map((square, place) => (place < filled ? square : "⬜")).join("");
}

export function dayStrip(
  { date, score, stars, marks, streak }: SharedDay,
  text: Strings,
): string[] {
  const number = (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS + 1;
  const flame = streak > 1 ? ` 🔥${streak}` : "";
  return [
    number > 0 ? text.dailyNumber(number) : `${text.title} · ${text.modes.daily} ${date}`,
    `${"⭐".repeat(stars)} ${text.number(score)}${flame}`,
    ...(marks ? [rainbow(score, marks[1])] : []),
  ];
}
