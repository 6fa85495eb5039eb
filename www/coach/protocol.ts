// What the page and the solver's worker say to each other.
import type { Cell, RulesName } from "../wasm.ts";

/** Moves that end on a dead board, and what they score with the bonus. */
export interface Line {
  score: number;
  moves: Cell[];
}

export interface Question {
  board: string[];
  rules: RulesName;
  budget: { work: number } | { timeMs: number };
  /** A line from this position that the answer must match or beat. */
  known?: Cell[];
}

export type Request =
  | { kind: "load"; wasm: Uint8Array }
  | { kind: "ask"; id: number; question: Question }
  | { kind: "cancel"; id: number };

export type Reply =
  { kind: "alive" } | { kind: "failed" } | { kind: "answer"; id: number; line: Line };
