import type { NoteCode } from "../../wasm/index.ts";
import { coach } from "./coach.ts";
import { home } from "./home.ts";
import { journey } from "./journey.ts";
import { counted, formatNumber } from "./numbers.ts";
import { phone } from "./phone.ts";
import { run } from "./run.ts";

const screens = {
  coach,
  journey,
  home,
  run,
  phone,
  resume: "Resume",
  endTitle: "End this game?",
  endWarning: (game: string) => `Starting a new one ends this game: ${game}.`,
  keepPlaying: "Keep playing",
  endAndStart: "End it and start",
  points: (points: number) => `${formatNumber(points)} points`,
  otherGames: "Other games",
  manageGames: "Stored games",
  noOtherGames: "No other game is stored.",
  done: "finished",
  discard: "Discard",
  discardAll: "Discard all",
  discardOne: (game: string) => `This ends the game for good: ${game}. Your records stay.`,
  discardEvery: "This ends all of these games for good. Your records stay.",
  voidTitle: "This try would not count",
  voidWarning: "With an undo or a hint, this try earns no stars and adds nothing to your streak.",
  helpAnyway: { stepBack: "Undo anyway", askForHint: "Show a hint anyway" },
  countingStars: "Counting your stars…",
  dareAssisted: (score: number) =>
    `I scored ${formatNumber(score)} on this PopStar board, with some help. Can you beat it?`,
  exportInParts: "You have too many games for one file. Save every part, and import each.",
  exportPart: (part: number, parts: number) => `Save part ${part} of ${parts}`,

  howToPlay: "How to play",
  help: {
    pop: "Tap two or more stars of one colour that touch. Tap again to pop them.",
    size: "Bigger is better: 2 stars score 20; 5 stars, 125; 10 stars, 500.",
    bonus: "When no group is left, fewer than ten stars pay a bonus, up to 2,000 for none.",
    levels: "Reach the target by the end of each board to go on. Your score carries over.",
    hammer: "Removes one star. Earned by a pop of 8 to 13.",
    brush: "Recolours one star. Earned by a pop of 14 or more.",
    shuffle: "Mixes the stars. Earned by leaving 5 or fewer.",
    assisted: "Undo, a hint or a retry makes a run assisted. Its records are kept apart.",
  },
  keyboard: "Keyboard",
  keys: {
    move: "Move",
    pop: "Select, then pop",
    jump: "Next or previous group",
    undo: "Undo or redo",
    items: "Hammer, brush, shuffle",
    escape: "Let go, or open the menu",
  },

  settings: "Settings",
  sound: "Sound",
  vibration: "Vibration",
  oneTap: "Pop with one tap",
  reducedMotion: "Reduced motion",
  language: "Language",
  automatic: "Automatic",
  theme: "Theme",
  themes: { night: "Night", day: "Day", contrast: "High contrast" },
  exportAll: "Export",
  importAll: "Import",
  imported: "Imported. No record was lowered.",

  streak: (days: number) => `Streak: ${counted(days, "day")}`,
  dailyRules:
    "Finish for one star; 35% of par, the coach's best, earns two and 50% three. Your first unassisted try counts. A day played late adds nothing to the streak.",
  earlierMonth: "Earlier month",
  laterMonth: "Later month",

  presets: { small: "Small", classic: "Classic", samegame: "SameGame", large: "Large" },
  columns: "Columns",
  rows: "Rows",
  colourNumber: "Colours",
  scoring: "Scoring",
  rules: { popstar: "PopStar", samegame: "SameGame" },
  seed: "Seed (optional)",
  clearable: "Always clearable",
  start: "Start",
  carryOn: (game: string) => `Continue: ${game}`,
  seedIs: (seed: string) => `This game's seed: ${seed}`,

  paste: "Paste a board",
  boardText: "Board text, a Same Game ID or a challenge link",
  copyBoard: "Copy this board",
  play: "Play",
  askCoach: "Ask the coach",
  cannotRead: (why: string) => `This cannot be read: ${why}.`,
  readAs: (columns: number, rows: number, rules: string) =>
    `${columns} × ${rows}, scored by ${rules} rules`,
  nothingToPop: "This board has no group to pop.",
  notes: {
    "skipped-text": (text: string) => `Left out the text “${text}”.`,
    "read-as-empty": (mark: string) => `Read “${mark}” as an empty cell.`,
    "read-as-colour": (mark: string) => `Read “${mark}” as a colour.`,
    "read-as-stars": (text: string) =>
      `Read “${text}” as stars. If it is numbering or the board's size, remove it.`,
    "blank-cells": (_: string) => "Read blank cells as empty.",
    "rows-on-one-line": (_: string) => "Read the one line as several rows.",
    "columns-closed": (_: string) => "Closed up the empty columns.",
  } satisfies Record<NoteCode, (fact: string) => string>,

  share: "Share",
  copied: "Copied",
  copyByHand: "Select this text and copy it.",
  dare: (score: number) =>
    `I scored ${formatNumber(score)} on this PopStar board. Can you beat it?`,
  tryIt: "Try this PopStar board.",
  pasteIt: "Paste this under Free play, More, Paste a board:",

  records: "Records",
  boardsPlayed: "Boards played",
  perfectClears: "Perfect clears",
  biggestPop: "Biggest pop",
  noRecords: "Finish a board to set your first record.",
  bestRuns: "Classic runs",
  bestBoards: "Classic boards",
  pasted: "Pasted",
  colourCount: (count: string) => `${count} colours`,
  assisted: "assisted",
  levelColumn: "Level",
  dateColumn: "Date",

  reviewing: "Looking for better moves…",
  chart: "The best score found that was still reachable after each of your moves",
  yourScore: (score: number, best: number) =>
    `You ${formatNumber(score)} · Coach's best ${formatNumber(best)}`,
  costliest: "Your costliest moves",
  flawless: "No better move was found. Well played!",
  moveCost: (move: number, cost: number) =>
    cost > 0 ? `Move ${move}: −${formatNumber(cost)}` : `Move ${move}: none better found`,
  anyMove: "Any move",
  showMove: "Show",
  legend: "Solid line: the coach's. Dotted: yours.",
  moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
  replayOver: "No more moves",
  nextMove: (star: string) => `Next: ${star}`,
  yourMove: (star: string) => `Yours: ${star}`,
  lineEnds: (score: number) => `Ends on ${formatNumber(score)}`,
  stepBack: "Step back",
  stepOn: "Step forward",
  watch: "Watch",
  pause: "Pause",
  playFromHere: "Practise",
};

/** The other languages have this type, so a missing string fails the type check. */
export type ScreenStrings = typeof screens & {
  /** The name of a day in the calendar, if its long date will not do. */
  dayName?: (longDate: string) => string;
};

export default screens;
