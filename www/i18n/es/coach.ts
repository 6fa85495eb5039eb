import type { ScreenStrings } from "../en/screens.ts";
import { coloured, counted, formatNumber } from "./numbers.ts";

function pops(count: number): string {
  return counted(count, "jugada");
}

function leaving(stars: number): string {
  return stars === 0 ? "el tablero vacío" : counted(stars, "estrella");
}

export const coach: ScreenStrings["coach"] = {
  looking: "Mirando tus jugadas…",
  goodMove: (move) => `¡Bien en la jugada ${move}!`,
  popped: (colour, stars, points) =>
    `Explotaste ${coloured(stars, colour)} de una vez y sumaste ${counted(points, "punto")}.`,
  joined: (colour, from, to, points) =>
    `${from > 1 ? `Pasaste de ${from} a` : "Uniste"} ${coloured(to, colour)} y las explotaste: ${counted(points, "punto")}.`,
  lessons: (count) =>
    count === 0
      ? "Esta vez no hay lección."
      : count === 1
        ? "Algo para probar"
        : "Cosas para probar",
  othersFirst: (count) =>
    count === 1 ? "Explota antes otro grupo" : "Explota antes otros dos grupos",
  theseFirst: (count) =>
    count === 1
      ? "Explota antes este grupo"
      : `Explota antes estos ${count === 2 ? "dos" : count} grupos`,
  tooEarly: (colour, count) => `¡Muy pronto para el ${colour}! Espera ${pops(count)}`,
  grows: (first, colour, yours, better) =>
    `${first} y pasarás de ${yours.stars} a ${coloured(better.stars, colour)}: ${counted(better.points, "punto")} en vez de ${formatNumber(yours.points)}.`,
  ending: (count, yours, better) =>
    `Hay un final mejor, en ${pops(count)}, que deja ${leaving(better.stars)}: ${counted(better.points, "punto")} en vez de ${formatNumber(yours.points)}.`,
  tryMove: (move) => `Probar jugada ${move}`,
  chart: "Gráfico del entrenador",

  joinTask: (colour, stars, count) =>
    `Une las ${coloured(stars, colour)} que brillan, en ${pops(count)}.`,
  endingTask: (count, { stars, points }) =>
    `Termina con ${counted(points, "punto")}: deja ${leaving(stars)} en ${pops(count)}.`,
  firstLit: (star) => `Una de las que brillan: ${star}`,
  progress: {
    trying: "Te toca",
    astray: "Hay un camino más corto",
    joined: "Ya se unieron. ¡Explótalas!",
    missed: "Casi. ¡Prueba otra vez!",
  },
  solved: (points) => `¡Lo lograste! ${counted(points, "punto")}`,
  showMe: "Ver cómo",
  done: "Listo",
  popOf: (pop, count) => `Jugada ${pop} de ${count}`,
  gained: (points) => `¡${counted(points, "punto")} más!`,

  hintedMove: (move) => `Jugada ${move}: pista del entrenador`,
  usesItems: (items) => `Usa: ${items.join(", ")}`,

  seeAhead: "Vista previa",
  seeAheadHelp: "Al elegir un grupo, muestra dónde caerán las estrellas.",
  colourCounts: "Estrellas de cada color",
  willJoin: (colour, stars) => `Se unirán ${coloured(stars, colour)}.`,

  howToJoin: "Explota lo que hay entre dos grupos y se unirán.",
  howToSave: "Guarda el color más común para el final. Explota los demás desde arriba.",
  moreHelp: "Niveles, objetos y teclas",
};
