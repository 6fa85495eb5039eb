import type { ErrorCode } from "../../pkg/game/popstar.js";

/** The engine's codes, and those of what only a page can run into. */
export type ProblemCode =
  ErrorCode | "load" | "no-coach" | "no-room" | "not-ready" | "crash" | "freed";

/** An error that the game saw coming. Its code and facts give the message in any language. */
export interface Problem extends Error {
  /** Later releases may add codes. */
  code: ProblemCode | (string & {});
  facts: string[];
}

export function codedError(code: ProblemCode, message: string, ...facts: string[]): Problem {
  return Object.assign(new Error(message), { code, facts });
}

export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && "facts" in error;
}

export function badArgument(name: string, expected: string, given: unknown): Problem {
  // Not every object can be printed.
  const text = typeof given === "object" && given !== null ? "an object" : String(given);
  return codedError("bad-argument", `${name} must be ${expected}, not ${text}`, name, text);
}
