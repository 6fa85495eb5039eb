import { numberFormatter, pluraliser } from "../format.ts";

export const formatNumber = numberFormatter("en");
export const plural = pluraliser("en");

/** A count with its noun, such as "1 star" or "1,024 stars". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${plural(count, { one: noun, other: `${noun}s` })}`;
}
