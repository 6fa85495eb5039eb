// The player's own calendar and clock.

/** `YYYY-MM-DD`, which sorts as text. */
export function dateText(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function today(): string {
  return dateText(new Date());
}

/** Minutes east of UTC. */
export function zone(): number {
  return Math.round(-new Date().getTimezoneOffset());
}

/** Noon on that date, which no change of the clocks can move to another. */
export function noonOf(date: string): Date {
  return new Date(`${date}T12:00`);
}
