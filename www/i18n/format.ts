import { noonOf } from "../util/calendar.ts";

/** All three languages group digits alike. `Intl` is too slow for a score that rolls each frame. */
export function formatNumber(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function formatDate(
  date: string,
  language: string,
  form: Intl.DateTimeFormatOptions,
): string {
  return noonOf(date).toLocaleDateString(language, form);
}
