import { noonOf } from "../util/calendar.ts";

/** One formatter for all calls, since making one is slow. */
export function numberFormatter(language: string): (value: number) => string {
  return new Intl.NumberFormat(language).format;
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Picks the form of a word that goes with a count. */
export function pluraliser(language: string): (count: number, forms: PluralForms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => forms[rules.select(count)] ?? forms.other;
}

export function formatDate(
  date: string,
  language: string,
  form: Intl.DateTimeFormatOptions,
): string {
  return noonOf(date).toLocaleDateString(language, form);
}
