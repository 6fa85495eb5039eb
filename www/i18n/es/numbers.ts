import { numberFormatter, pluraliser } from "../format.ts";

export const formatNumber = numberFormatter("es");
export const plural = pluraliser("es");

/** A count with its noun, such as "1 estrella" or "12 estrellas". */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${formatNumber(count)} ${plural(count, { one, other })}`;
}

/** "Queda 1 piedra" or "Quedan 2 piedras". */
export function remaining(count: number, noun: string): string {
  return `${plural(count, { one: "Queda", other: "Quedan" })} ${counted(count, noun)}`;
}

/** "Falta 1 punto" or "Faltan 2 puntos". */
export function pointsShort(points: number): string {
  return `${plural(points, { one: "Falta", other: "Faltan" })} ${counted(points, "punto")}`;
}

function feminine(colour: string): string {
  return colour.replace(/o$/, "a");
}

/** A colour's name as it agrees with "estrellas": "rojas", "azules". */
export function ofColour(colour: string): string {
  return `${feminine(colour)}${colour.endsWith("l") ? "es" : "s"}`;
}

/** So many stars of a colour: "1 roja", "5 azules". */
export function coloured(count: number, colour: string): string {
  return counted(count, feminine(colour), ofColour(colour));
}
