import { numberFormatter, pluraliser } from "../format.ts";

export const formatNumber = numberFormatter("pt");
export const plural = pluraliser("pt");

/** A count with its noun, such as "1 estrela" or "12 estrelas". */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${formatNumber(count)} ${plural(count, { one, other })}`;
}

/** "Resta 1 pedra" or "Restam 2 pedras", and "Sem pedras" for none. */
export function remaining(count: number, noun: string): string {
  if (count === 0) return `Sem ${noun}s`;
  return `${plural(count, { one: "Resta", other: "Restam" })} ${counted(count, noun)}`;
}

/** "Falta 1 ponto" or "Faltam 2 pontos". */
export function pointsShort(points: number): string {
  return `${plural(points, { one: "Falta", other: "Faltam" })} ${counted(points, "ponto")}`;
}

function feminine(colour: string): string {
  return colour.replace(/o$/, "a");
}

/** A colour's name as it agrees with "estrelas": "vermelhas", "azuis". */
export function ofColour(colour: string): string {
  return `${feminine(colour).replace(/l$/, "i")}s`;
}

/** So many stars of a colour: "1 vermelha", "5 azuis". */
export function coloured(count: number, colour: string): string {
  return counted(count, feminine(colour), ofColour(colour));
}
