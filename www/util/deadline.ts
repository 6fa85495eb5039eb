/** Rejects if `work` has not settled within `ms`, and aborts its signal: a request can hang for good. */
export async function withDeadline<T>(
  ms: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(new Error(`no answer in ${ms / 1000} s`)), ms);
  const timeout = new Promise<never>((_, reject) => {
    patience.signal.addEventListener("abort", () => reject(patience.signal.reason));
  });
  try {
    return await Promise.race([work(patience.signal), timeout]);
  } finally {
    clearTimeout(timer);
  }
}
