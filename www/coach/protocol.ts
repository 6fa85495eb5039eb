// What the page and the solver's worker say to each other.
import type {
  AdvisedLine,
  Assessment,
  Attempt,
  Finding,
  Foresight,
  Lesson,
  Line,
  ReviewReport,
  Teaching,
  TweakOutcome,
  Wish,
} from "../../pkg/coach/coach.js";
import type { Cell, Rules } from "../wasm/index.ts";

export type { Praise, ShownLesson, Solution, Tweaked } from "../../pkg/coach/coach.js";
export type {
  AdvisedLine,
  Assessment,
  Attempt,
  Finding,
  Foresight,
  Lesson,
  Line,
  ReviewReport,
  Teaching,
  Wish,
};

export interface LineQuestion {
  kind: "line";
  board: string[];
  rules: Rules;
  /** `until` is a time as `Date.now()` gives it, which a worker shares with its page. */
  budget: "par" | "hint" | { work: number } | { timeMs: number } | { until: number };
  /** Which of the threads that share the question this is, from 0. */
  thread?: { index: number; count: number };
  /** A line from this position that the answer must match or beat. */
  known?: Cell[];
}

export interface FinishedBoard {
  /** The board and its moves. */
  link: string;
  /** The turns at which the player made the coach's move. */
  hinted: number[];
}

/** About the position after the moves of `link`. It needs no search. */
export type PositionQuestion = { link: string } & (
  | { kind: "foresight"; selected?: Cell }
  | { kind: "attempt"; lesson: Lesson }
);

interface AdviceQuestion {
  kind: "advice";
  /** The board, its goal if it has one, and the moves so far. */
  link: string;
  /** A line from this position that the answer must match or beat. */
  known?: Cell[];
}

interface AboutLevel {
  /** Its JSON. */
  level: string;
  /** A line that may win it. */
  known?: Cell[];
}

/** About a level, or else the position after the moves of a link. */
type AssessQuestion = { kind: "assess" } & (
  | { link: string }
  | (AboutLevel & {
      /** Whether to answer as soon as it is known if the level can be won. */
      isBrief?: boolean;
    })
);

export type Question =
  | AdviceQuestion
  | AssessQuestion
  | ({ kind: "tweak"; wish: Wish } & AboutLevel)
  | LineQuestion
  | PositionQuestion
  | ({ kind: "lessons" } & FinishedBoard)
  | ({ kind: "review"; par: Cell[] } & FinishedBoard);

interface Answers {
  advice: AdvisedLine;
  assess: Assessment;
  attempt: Attempt;
  foresight: Foresight;
  lessons: Teaching;
  line: Line;
  review: ReviewReport;
  tweak: TweakOutcome;
}

export type Answer<Asked extends Question = Question> = Answers[Asked["kind"]];

export interface AskOptions {
  signal?: AbortSignal;
  /** From 0 to 1, for a question that can tell. */
  onProgress?(share: number): void;
  /** The best line so far, for a question that seeks one. */
  onFinding?(finding: Finding): void;
  /** Where the host allows no worker, the question is left unanswered. */
  needsWorker?: boolean;
}

export type Request =
  | { kind: "load"; wasm: Uint8Array }
  | { kind: "ask"; id: number; question: Question }
  | { kind: "cancel"; id: number };

export type Reply =
  | { kind: "loaded" }
  | { kind: "failed" }
  | { kind: "worked"; id: number; progress?: number; finding?: Finding; answer?: Answer };
