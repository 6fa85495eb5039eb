import { loadChunk } from "../../util/load-chunk.ts";
import type { Item, ModeName } from "../../wasm/index.ts";
import type { ProblemCode } from "../../wasm/problem.ts";
import { LATIN_LOGO } from "../logos.ts";
import { counted, formatNumber } from "./numbers.ts";
import { obstacles } from "./page.ts";
import type { ScreenStrings } from "./screens.ts";
import { show } from "./show.ts";

export type Explain = (facts: string[], english: string) => string;

/** The engine's own messages are in English already. */
const asThrown: Explain = (_, english) => english;

function stars(count: number): string {
  return counted(count, "star");
}

function since(missingFile: string | undefined): string {
  return missingFile ? `, since the file ${missingFile} is missing` : "";
}

const strings = {
  number: formatNumber,
  show,
  logo: LATIN_LOGO,
  title: "PopStar",
  modes: {
    classic: "Classic",
    daily: "Daily",
    free: "Free play",
    challenge: "Challenge",
    journey: "Journey",
    puzzle: "Puzzles",
  } satisfies Record<ModeName, string>,
  practice: "Practice",
  replay: "Replay",
  level: (level: number) => `Level ${level}`,
  grade: (grade: number) => `Puzzle · Grade ${grade}`,
  score: "Score",
  best: (score: number) => `Best ${formatNumber(score)}`,
  bestAssisted: (score: number) => `Assisted best ${formatNumber(score)}`,
  target: (score: number) => `Target ${formatNumber(score)}`,
  toBeat: (score: number) => `To beat ${formatNumber(score)}`,
  toBeatAssisted: (score: number) => `To beat ${formatNumber(score)} (assisted)`,
  targetReached: "Target reached!",

  menu: "Menu",
  close: "Close",
  back: "Back",
  cancel: "Cancel",
  mute: "Mute",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  zoom: "Zoom",
  items: { hammer: "Hammer", brush: "Brush", shuffle: "Shuffle" } satisfies Record<Item, string>,
  held: (item: string, count: number) => `${item}, ${count} held`,
  earned: (item: string) => `${item} earned!`,
  itemNotes: {
    first: {
      hammer: "A hammer removes one star",
      brush: "A brush recolours one star",
      shuffle: "A shuffle mixes the stars",
    },
    full: { hammer: "Hammer slot full", brush: "Brush slot full", shuffle: "Shuffle slot full" },
    empty: {
      hammer: "Pop 8 stars at once for a hammer",
      brush: "Pop 14 stars at once for a brush",
      shuffle: "Leave 5 stars or fewer for a shuffle",
    },
  },
  useItem: { hammer: "Use hammer", brush: "Use brush", shuffle: "Use shuffle" },
  pickAnItem: "Last chance: use an item",
  pickForHammer: "Pick a star to remove",
  pickForBrush: "Pick a colour, then a star",

  firstCue: "Tap, then tap again",
  firstCueOneTap: "Tap to pop",
  offerOneTap: "Pop with one tap?",
  yes: "Yes",
  preview: (count: number, points: number) => `${stars(count)} · ${formatNumber(points)}`,
  starsLeft: (count: number) => `${stars(count)} left`,
  bonus: (points: number) => `Bonus ${formatNumber(points)}`,
  toBonus: (count: number) => `Pop ${count} more for a bonus`,
  perfect: "Perfect clear!",
  praise: ["Good!", "Cool!", "Awesome!", "Fantastic!"] as [string, string, string, string],
  thinking: "Thinking…",
  ideas: {
    save: (colour: string, count: number, joined: number) =>
      `Save ${colour}: ${stars(count)}, and ${joined === count ? "all" : joined} can join`,
    keep: (colour: string, count: number) => `Keep these ${count} ${colour}s for later`,
    ready: (colour: string, count: number) => `These ${count} ${colour}s are ready`,
    finish: (left: number, bonus: number) =>
      `You can ${left === 0 ? "clear the board" : `leave just ${stars(left)}`}, for a bonus of ${formatNumber(bonus)}`,
  },
  purposes: {
    pop: (colour: string) => `Pop these ${colour}s`,
    scores: (pop: string, points: number) => `${pop}, for ${formatNumber(points)}`,
    joins: (pop: string, colour: string, from: number, to: number) =>
      `${pop}, and ${from > 1 ? `${from} ${colour}s become ${to}` : `${to} ${colour}s join`}`,
    prepares: (pop: string, colour: string, count: number, pops: number) =>
      `${pop}. ${pops === 1 ? "Then" : `After ${pops} pops,`} ${count} ${colour}s go at once`,
    finishes: (pop: string, pops: number, left: number) =>
      `${pop}. ${pops === 1 ? "That leaves" : `${pops} pops leave`} ${left === 0 ? "nothing" : stars(left)}`,
  },
  hintAgain: "Press again for more",
  lastBoard: (score: number) => `Last board ${formatNumber(score)}`,
  review: "Review",

  gameOver: "Game over",
  finished: "Board finished",
  levelClear: "Level clear!",
  solved: "Solved!",
  notYet: "Not this time",
  dailyStars: (count: number) => `${count} of 3 stars`,
  todayWaits: "This is another day's board.",
  tips: { helpCost: "With help, records are kept apart" },
  newGame: "New game",
  playAgain: "Play again",
  choices: {
    today: "Today's board",
    retry: "Retry level",
    undo: "Undo",
    review: "Review",
    challenge: "Challenge a friend",
    shareResult: "Share result",
    watchRival: "Watch their game",
    leave: "Back",
    tryAgain: "Try again",
    goBack: "Go on from there",
    nextLevel: "Next level",
    nextPuzzle: "Next puzzle",
    starMap: "Star map",
    beginJourney: "Try the Journey",
  },

  board: "Board. Arrow keys move, Enter selects and pops, N and P jump between groups.",
  colours: ["red", "green", "blue", "yellow", "purple", "orange", "white"] as Seven,
  place: (column: number, row: number) => `column ${column}, row ${row}`,
  groupCell: (colour: string, size: number, place: string) =>
    `${colour}, group of ${size}, ${place}`,
  loneCell: (colour: string, place: string) => `${colour}, alone, ${place}`,
  emptyCell: (place: string) => `empty, ${place}`,
  pieces: { stone: "Stone", rocket: "Rocket", comet: "Comet" },
  pieceCell: (piece: string, place: string) => `${piece}, ${place}`,
  effects: { stones: "Stone broken.", rockets: "Rocket fired.", comets: "Comet landed." },
  popped: (count: number, points: number) => `Popped ${stars(count)} for ${formatNumber(points)}.`,
  used: (item: string) => `${item} used.`,
  undone: "Move undone.",
  scoreIs: (score: number) => `Score ${formatNumber(score)}.`,
  noMoves: (left: number, bonus: number) =>
    `No moves. ${stars(left)} left, bonus ${formatNumber(bonus)}.`,
  passed: "Level passed.",

  retry: "Retry",
  update: "Update",
  reload: "Reload",
  tryReload: "Try again, or reload the page.",
  newerData:
    "Some saved data is from a newer version. Update before you play on, or results may not be saved.",
  updateReady: "A new version is ready. Your game will be kept.",
  cannotLoad: "The game could not load. Check your connection.",
  missingFile: (file: string) => `The game could not load: the file ${file} is missing.`,
  ...obstacles,
  wasmBlocked: "This page blocks WebAssembly. Its security policy needs 'wasm-unsafe-eval'.",
  crashed: "The game has stopped twice. Your last move is kept.",
  cannotSave: "This browser will not save your game. You can play on.",
  noSound: "The sound could not be started.",
  setAside: (why: string) => `Some saved data was set aside, untouched: ${why}.`,
  badLink: (why: string) => `The link cannot be opened: ${why}.`,
  badAttribute: (why: string) => `That game cannot be set up: ${why}.`,
  failed: (why: string) => `That did not work: ${why}.`,
  problems: {
    damaged: (() => "it is damaged or cut short") as Explain,
    newer: (() => "it comes from a newer version of PopStar") as Explain,
    foreign: asThrown,
    "too-long": asThrown,
    "text-too-long": asThrown,
    "no-room": asThrown,
    "no-coach": (([file]) => `the coach could not be loaded${since(file)}`) as Explain,
    load: (([file]) => `a part of the game could not be loaded${since(file)}`) as Explain,
    "not-allowed": asThrown,
    "bad-argument": asThrown,
    "no-stars": asThrown,
    "bad-cell": asThrown,
    "ragged-row": asThrown,
    "floating-star": asThrown,
    "too-many-colours": asThrown,
    "too-large": asThrown,
    "too-wide": asThrown,
    "too-tall": asThrown,
    "unclosed-bracket": asThrown,
    "tatham-seed": asThrown,
    "tatham-cell-count": asThrown,
    "several-boards": asThrown,
    "numbered-board": asThrown,
    "json-object": asThrown,
    "no-random": asThrown,
  } satisfies Record<Exclude<ProblemCode, "not-ready" | "crash" | "freed">, Explain>,
};

type Seven = [string, string, string, string, string, string, string];

/** The other languages have this type, so a missing string fails the type check. */
export type Strings = typeof strings;

/** What a language's folder exports. */
export interface Pack {
  strings: Strings;
  loadScreens(): Promise<{ default: ScreenStrings }>;
}

const pack: Pack = { strings, loadScreens: () => loadChunk(() => import("./screens.ts")) };
export default pack;
