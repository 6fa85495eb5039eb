import { numberFormatter, pluraliser } from "../format.ts";

export const formatNumber = numberFormatter("fr");
export const plural = pluraliser("fr");

/** A count with its noun, such as "0 étoile" or "2 étoiles". */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${formatNumber(count)} ${plural(count, { one, other })}`;
}

const FEMININE: Record<string, string | undefined> = {
  vert: "verte",
  bleu: "bleue",
  violet: "violette",
  orange: "orangée",
  blanc: "blanche",
};

/** Stars of a colour, such as "5 vertes": it agrees with "étoiles". */
export function coloured(count: number, colour: string): string {
  return counted(count, FEMININE[colour] ?? colour);
}

/** "le vert", but "l’orange". */
export function theColour(colour: string): string {
  return colour === "orange" ? `l’${colour}` : `le ${colour}`;
}
