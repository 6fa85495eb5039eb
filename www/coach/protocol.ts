// What the page and the solver's worker say to each other.
import type { AdvisedLine, Line, ReviewReport } from "../../pkg/coach/coach.js";
import type { Cell, Rules } from "../wasm/index.ts";

export type { AdvisedLine, Line, ReviewReport };

export interface LineQuestion {
  kind: "line";
  board: string[];
  rules: Rules;
  budget: "par" | "hint" | { work: number } | { timeMs: number };
  /** A line from this position that the answer must match or beat. */
  known?: Cell[];
}

export interface ReviewQuestion {
  kind: "review";
  /** The finished board and its moves. */
  link: string;
  par: Cell[];
}

export interface AdviceQuestion {
  kind: "advice";
  /** The board, its goal if it has one, and the moves so far. */
  link: string;
  /** A line from this position that the answer must match or beat. */
  known?: Cell[];
}

export type Question = AdviceQuestion | LineQuestion | ReviewQuestion;

export interface Answers {
  advice: AdvisedLine;
  line: Line;
  review: ReviewReport;
}

export type Answer<Asked extends Question = Question> = Answers[Asked["kind"]];

export interface AskOptions {
  signal?: AbortSignal;
  /** From 0 to 1, for a question that can tell. */
  onProgress?(share: number): void;
}

export type Request =
  | { kind: "load"; wasm: Uint8Array }
  | { kind: "ask"; id: number; question: Question }
  | { kind: "cancel"; id: number };

export type Reply =
  | { kind: "loaded" }
  | { kind: "failed" }
  | { kind: "worked"; id: number; progress?: number; answer?: Answer };
