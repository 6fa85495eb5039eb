import type { ScreenStrings } from "../en/screens.ts";
import { coloured, counted, formatNumber } from "./numbers.ts";

function pops(count: number): string {
  return counted(count, "jogada");
}

function leaving(stars: number): string {
  return stars === 0 ? "o tabuleiro limpo" : counted(stars, "estrela");
}

export const coach: ScreenStrings["coach"] = {
  looking: "Olhando suas jogadas…",
  goodMove: (move) => `A jogada ${move} foi boa!`,
  popped: (colour, stars, points) =>
    `Você estourou ${coloured(stars, colour)} de uma vez e fez ${counted(points, "ponto")}.`,
  joined: (colour, from, to, points) =>
    `Você ${from > 1 ? `foi de ${from} para` : "juntou"} ${coloured(to, colour)} e estourou todas: ${counted(points, "ponto")}.`,
  lessons: (count) =>
    count === 0
      ? "Desta vez não tem lição."
      : count === 1
        ? "Uma ideia para testar"
        : "Para testar",
  othersFirst: (count) =>
    count === 1 ? "Estoure outro grupo antes" : "Estoure outros dois grupos antes",
  theseFirst: (count) =>
    count === 1
      ? "Estoure este grupo antes"
      : `Estoure estes ${count === 2 ? "dois" : count} grupos antes`,
  tooEarly: (colour, count) => `Cedo demais para o ${colour}! Espere ${pops(count)}`,
  grows: (first, colour, yours, better) =>
    `${first}, e você vai de ${yours.stars} para ${coloured(better.stars, colour)}: ${counted(better.points, "ponto")} em vez de ${formatNumber(yours.points)}.`,
  ending: (count, yours, better) =>
    `Um final melhor leva ${pops(count)} e deixa ${leaving(better.stars)}: ${counted(better.points, "ponto")} em vez de ${formatNumber(yours.points)}.`,
  tryMove: (move) => `Testar jogada ${move}`,
  chart: "Gráfico do treinador",

  joinTask: (colour, stars, count) =>
    `Junte as ${coloured(stars, colour)} acesas, em ${pops(count)}.`,
  endingTask: (count, { stars, points }) =>
    `Termine com ${counted(points, "ponto")}: deixe ${leaving(stars)} em ${pops(count)}.`,
  firstLit: (star) => `Uma estrela acesa: ${star}`,
  progress: {
    trying: "Sua vez",
    astray: "Tem um jeito mais curto",
    joined: "Elas se juntaram. Estoure!",
    missed: "Quase. Tente de novo!",
  },
  solved: (points) => `Conseguiu! ${counted(points, "ponto")}`,
  showMe: "Ver como",
  done: "Pronto",
  popOf: (pop, count) => `Jogada ${pop} de ${count}`,
  gained: (points) => `${counted(points, "ponto")} a mais!`,

  hintedMove: (move) => `Jogada ${move}: dica do treinador`,
  usesItems: (items) => `Usa: ${items.join(", ")}`,

  seeAhead: "Ver prévia",
  seeAheadHelp: "Mostra onde as estrelas vão cair quando você escolhe um grupo.",
  colourCounts: "Estrelas de cada cor",
  willJoin: (colour, stars) => `${coloured(stars, colour)} vão se juntar.`,

  howToJoin: "Estoure o que está entre dois grupos, e eles se juntam.",
  howToSave: "Guarde a cor mais comum para o fim. Estoure as outras, de cima para baixo.",
  moreHelp: "Fases, itens e teclas",
};
