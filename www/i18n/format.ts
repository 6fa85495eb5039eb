// Numbers, dates and times, as a locale writes them.
import { noonOf } from "../util/calendar.ts";
import { firstWeekday } from "./week.ts";

export type FormatNumber = (value: number) => string;

export interface Formats {
  number: FormatNumber;
  /** `date` is `YYYY-MM-DD`. */
  date(date: string, form: Intl.DateTimeFormatOptions): string;
  /** Such as "7h 5m". */
  duration(minutes: number): string;
  /** As `Date.getDay` counts, from 0 for Sunday. */
  firstWeekday: number;
}

export function formatsFor(locale: string): Formats {
  return {
    // One formatter for all calls, since making one is slow.
    number: new Intl.NumberFormat(locale).format,
    date: (date, form) => noonOf(date).toLocaleDateString(locale, form),
    duration: (minutes) => formatDuration(minutes, locale),
    firstWeekday: firstWeekday(locale),
  };
}

function formatDuration(minutes: number, locale: string): string {
  // The narrow units of Japanese are the Latin "h" and "m". Its short ones need no spaces.
  const isJapanese = new Intl.Locale(locale).language === "ja";
  const unitDisplay = isJapanese ? "short" : "narrow";
  const inUnit = (count: number, unit: string): string =>
    count.toLocaleString(locale, { style: "unit", unit, unitDisplay });
  const rest = inUnit(minutes % 60, "minute");
  const text = minutes < 60 ? rest : `${inUnit(Math.floor(minutes / 60), "hour")} ${rest}`;
  return isJapanese ? text.replaceAll(" ", "") : text;
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Picks the form of a word that goes with a count. */
export function pluraliser(language: string): (count: number, forms: PluralForms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => forms[rules.select(count)] ?? forms.other;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
