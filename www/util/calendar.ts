// The player's own calendar and clock.

/** `YYYY-MM-DD`, which sorts as text. */
export function dateText(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function today(): string {
  return dateText(new Date());
}

export function msToMidnight(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

/** Noon on that date, which no change of the clocks can move to another. */
export function noonOf(date: string): Date {
  return new Date(`${date}T12:00`);
}
