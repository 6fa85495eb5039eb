import { numberFormatter, pluraliser } from "../format.ts";

export const formatNumber = numberFormatter("de");
export const plural = pluraliser("de");

/** A count with its noun, such as "1 Stern" or "1.024 Sterne". */
export function counted(count: number, one: string, other = `${one}e`): string {
  return `${formatNumber(count)} ${plural(count, { one, other })}`;
}

/** "Rot" gives "rote" or "roten". "lila" takes no ending. */
function adjective(colour: string, ending: "e" | "en"): string {
  const word = colour.toLowerCase();
  return word === "lila" ? word : word.replace(/e?$/, ending);
}

/** Two or more stars with no article, such as "5 rote Sterne". */
export function coloured(count: number, colour: string): string {
  return `${formatNumber(count)} ${adjective(colour, "e")} Sterne`;
}

/** Two or more stars after "die" or "diese", such as "5 roten Sterne". */
export function theseColoured(count: number, colour: string): string {
  return `${formatNumber(count)} ${adjective(colour, "en")} Sterne`;
}
