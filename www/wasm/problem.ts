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

/** Not every object can be printed. */
function describe(value: unknown): string {
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function badArgument(name: string, expected: string, given: unknown): Problem {
  const text = describe(given);
  return codedError("bad-argument", `${name} must be ${expected}, not ${text}`, name, text);
}

/** Accepts `undefined`, `null`, or a plain object that gives no option but the `known` ones. */
export function checkOptions(options: unknown, known: string[]): void {
  if (options == null) return;
  // A URL or a buffer has no keys to give it away.
  if (Object.prototype.toString.call(options) !== "[object Object]") {
    throw badArgument("options", `{ ${known.join(", ")} }`, options);
  }
  for (const [name, value] of Object.entries(options)) {
    if (known.includes(name) || value === undefined) continue;
    const message = `"${name}" is not an option: use ${known.join(", ")}`;
    throw codedError("bad-argument", message, name, describe(value));
  }
}
