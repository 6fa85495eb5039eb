/** An error that the game saw coming. Its code and facts give the message in any language. */
export interface Problem extends Error {
  code: string;
  facts: string[];
}

export function codedError(code: string, message: string, ...facts: string[]): Problem {
  return Object.assign(new Error(message), { code, facts });
}

export function isProblem(error: unknown): error is Problem {
  return error instanceof Error && "facts" in error;
}
