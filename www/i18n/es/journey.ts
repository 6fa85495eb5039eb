import type { JourneyStrings } from "../en/journey.ts";
import { counted, formatNumber, ofColour, plural, pointsShort, remaining } from "./numbers.ts";

function levels(count: number): string {
  return counted(count, "nivel", "niveles");
}

export const journey: JourneyStrings = {
  constellations: [
    "Aries",
    "Tauro",
    "Géminis",
    "Cáncer",
    "Leo",
    "Virgo",
    "Libra",
    "Escorpio",
    "Sagitario",
    "Capricornio",
    "Acuario",
    "Piscis",
  ],
  play: (level) => `Jugar nivel ${level}`,
  locked: "bloqueada",
  complete: "completa",
  starsOf: (stars, most) => `${stars} de ${most} estrellas`,
  opensAfter: (count, before) => `Supera ${levels(count)} más de ${before} para abrirla.`,
  opensNext: (count, next) => `Supera ${levels(count)} más para abrir ${next}.`,

  goal: "Objetivo",
  goals: {
    clear: "Vacía el tablero",
    score: (points) => `Suma ${formatNumber(points)}`,
    pop: (stars) => `Grupo de ${stars}`,
    colour: (colour) => `Quita las ${ofColour(colour)}`,
    stones: "Rompe las piedras",
    comets: "Baja los cometas",
  },
  missing: {
    clear: (count) => remaining(count, "ficha"),
    score: pointsShort,
    pop: (count) => `Mayor grupo: ${count}`,
    colour: (count) => remaining(count, "estrella"),
    stones: (count) => remaining(count, "piedra"),
    comets: (count) => remaining(count, "cometa"),
  },
  met: "Logrado",
  popsLeft: (count) => plural(count, { one: "jugada", other: "jugadas" }),
  marks: (second, third) =>
    `Ganas una estrella con el objetivo, dos con ${formatNumber(second)} y tres con ${formatNumber(third)}`,
  playOn: "¡Logrado! Suma más y gana más estrellas.",
  hintLeads: "Esta jugada lleva al objetivo.",
  hintFindsNoWay: "Desde aquí no se ve cómo lograrlo. Prueba Deshacer.",
  tips: {
    tap: "Toca un grupo de un color. Toca otra vez y explota.",
    big: "Los grupos grandes dan muchos más puntos.",
    between: "Explota lo que hay entre dos grupos para unirlos.",
    top: "Empieza por arriba y no romperás los grupos de abajo.",
    save: "Guarda un color para el final y se irá juntando.",
    column: "Vacía una columna y los dos lados se juntan.",
    alone: "No dejes estrellas solas: únelas antes a su color.",
    limit: "Hay pocas jugadas: une grupos antes de explotarlos.",
    marks: "Con el objetivo ganas una estrella; con más puntos, tres.",
    picture: "Un dibujo de estrellas. ¡Explótalo a tu gusto!",
    stone: "Explota junto a una piedra para romperla.",
    rocket: "Explota junto a un cohete y vaciará su fila.",
    comet: "Explota bajo un cometa para llevarlo hasta abajo.",
  },

  shortOfStar: (points) => `${formatNumber(points)} más para ganar otra estrella`,
  hintCap: "Con pista, ganas dos estrellas o menos.",
  hintIsMiss: "Una pista cuenta como fallo.",
  finished: (name) => `¡${name} ya brilla en tu cielo!`,
  losingMove: "La jugada marcada fue el fallo. Prueba otra.",
  lostAt: (move) => `Tras la jugada ${move}, ya no se podía vaciar el tablero.`,

  rating: "Destreza",
  levelsPassed: "Niveles",
  starsEarned: "Estrellas",
  constellationsFinished: "Constelaciones",
  puzzlesTried: "Jugados",
  puzzlesSolved: "Al primer intento",

  help: "Cada nivel tiene un objetivo y estrellas que ganar. Deshacer y reiniciar es gratis; con una pista ganas dos estrellas como máximo.",
  pieceHelp: {
    stone: "Se rompe si explotas un grupo a su lado.",
    rocket: "Explota un grupo a su lado y vacía su fila: 20 puntos por estrella.",
    comet: "Se va cuando llega abajo del todo.",
  },
  puzzleHelp:
    "Todos los acertijos tienen solución. Tu primer intento cambia tu destreza, que decide el siguiente grado.",
};
