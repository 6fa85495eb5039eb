import type { Pack, Strings } from "../en/index.ts";
import { LATIN_LOGO } from "../logos.ts";
import { coloured, counted, formatNumber, ofColour, remaining } from "./numbers.ts";
import { obstacles } from "./page.ts";
import screens from "./screens.ts";
import { show } from "./show.ts";

function stars(count: number): string {
  return counted(count, "estrela");
}

function since(missingFile: string | undefined): string {
  return missingFile ? `, pois falta o arquivo ${missingFile}` : "";
}

const strings: Strings = {
  number: formatNumber,
  show,
  logo: LATIN_LOGO,
  title: "PopStar",
  modes: {
    classic: "Clássico",
    daily: "Diário",
    free: "Jogo livre",
    challenge: "Desafio",
    journey: "Jornada",
    puzzle: "Enigmas",
  },
  practice: "Treino",
  replay: "Replay",
  level: (level) => `Fase ${level}`,
  grade: (grade) => `Enigma · Grau ${grade}`,
  score: "Pontos",
  best: (score) => `Recorde ${formatNumber(score)}`,
  bestAssisted: (score) => `Recorde com ajuda ${formatNumber(score)}`,
  target: (score) => `Meta ${formatNumber(score)}`,
  toBeat: (score) => `Supere ${formatNumber(score)}`,
  toBeatAssisted: (score) => `Supere ${formatNumber(score)} (com ajuda)`,
  targetReached: "Meta alcançada!",

  menu: "Menu",
  close: "Fechar",
  back: "Voltar",
  cancel: "Cancelar",
  mute: "Silenciar",
  undo: "Desfazer",
  redo: "Refazer",
  hint: "Dica",
  zoom: "Zoom",
  items: { hammer: "Martelo", brush: "Pincel", shuffle: "Mistura" },
  held: (item, count) => `${item}, você tem ${count}`,
  earned: (item) => `${item} extra!`,
  itemNotes: {
    first: {
      hammer: "O martelo tira uma estrela",
      brush: "O pincel pinta uma estrela",
      shuffle: "A mistura embaralha as estrelas",
    },
    full: {
      hammer: "Martelos no limite",
      brush: "Pincéis no limite",
      shuffle: "Misturas no limite",
    },
    empty: {
      hammer: "Estoure 8 juntas e ganhe um martelo",
      brush: "Estoure 14 juntas e ganhe um pincel",
      shuffle: "Deixe 5 ou menos e ganhe uma mistura",
    },
  },
  useItem: { hammer: "Usar martelo", brush: "Usar pincel", shuffle: "Usar mistura" },
  pickAnItem: "Última chance: use um item",
  pickForHammer: "Escolha qual estrela tirar",
  pickForBrush: "Escolha uma cor e uma estrela",

  firstCue: "Toque e toque de novo",
  firstCueOneTap: "É só tocar",
  offerOneTap: "Estourar ao tocar?",
  yes: "Sim",
  preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
  starsLeft: (count) => remaining(count, "estrela"),
  bonus: (points) => `Bônus ${formatNumber(points)}`,
  toBonus: (count) => `Mais ${count} para o bônus`,
  perfect: "Perfeito!",
  praise: ["Boa!", "Legal!", "Incrível!", "Fantástico!"],
  thinking: "Pensando…",
  ideas: {
    save: (colour, count, joined) =>
      `Guarde as ${ofColour(colour)}: dá para juntar ${joined === count ? "as" : `${joined} de`} ${count}`,
    keep: (colour, count) => `Guarde estas ${coloured(count, colour)} para depois`,
    ready: (colour, count) => `Estas ${coloured(count, colour)} estão prontas`,
    finish: (left, bonus) =>
      `Dá para ${left === 0 ? "limpar o tabuleiro" : `deixar só ${stars(left)}`}: bônus de ${formatNumber(bonus)}`,
  },
  purposes: {
    pop: (colour) => `Estoure estas ${ofColour(colour)}`,
    scores: (pop, points) => `${pop}: +${formatNumber(points)}`,
    joins: (pop, colour, from, to) =>
      `${pop} e ${from > 1 ? `vá de ${from} para` : "junte"} ${coloured(to, colour)}`,
    prepares: (pop, colour, count, pops) =>
      `${pop}. ${pops === 1 ? "Depois" : `Após ${pops} jogadas`}, ${coloured(count, colour)} de uma vez`,
    finishes: (pop, pops, left) =>
      `${pop}. ${pops === 1 ? "Assim" : `Em ${pops} jogadas`}, ${left === 0 ? "não resta nada" : remaining(left, "estrela").toLowerCase()}`,
  },
  hintAgain: "De novo para ver mais",
  lastBoard: (score) => `Anterior ${formatNumber(score)}`,
  review: "Revisar",

  gameOver: "Fim de jogo",
  finished: "Fim do tabuleiro",
  levelClear: "Fase vencida!",
  solved: "Resolvido!",
  notYet: "Não foi dessa vez",
  dailyStars: (count) => `${count} de 3 estrelas`,
  todayWaits: "Este tabuleiro é de outro dia.",
  tips: { helpCost: "Com ajuda, os recordes ficam à parte" },
  newGame: "Novo jogo",
  playAgain: "Jogar de novo",
  choices: {
    today: "Tabuleiro de hoje",
    retry: "Repetir fase",
    undo: "Desfazer",
    review: "Revisar",
    challenge: "Desafiar um amigo",
    shareResult: "Enviar resultado",
    watchRival: "Ver jogo do rival",
    leave: "Voltar",
    tryAgain: "Recomeçar",
    goBack: "Continuar dali",
    nextLevel: "Próxima fase",
    nextPuzzle: "Próximo enigma",
    starMap: "Ver mapa",
    beginJourney: "Jogar a Jornada",
  },

  board: "Tabuleiro. As setas movem, Enter escolhe e estoura, N e P pulam entre os grupos.",
  // Sentences inflect these with `ofColour` and `coloured`.
  colours: ["vermelho", "verde", "azul", "amarelo", "roxo", "laranja", "branco"],
  place: (column, row) => `coluna ${column}, linha ${row}`,
  groupCell: (colour, size, place) => `${colour}, grupo de ${size}, ${place}`,
  loneCell: (colour, place) => `${colour}, sem grupo, ${place}`,
  emptyCell: (place) => `vazio, ${place}`,
  pieces: { stone: "Pedra", rocket: "Foguete", comet: "Cometa" },
  pieceCell: (piece, place) => `${piece}, ${place}`,
  effects: { stones: "Pedra quebrada.", rockets: "Foguete lançado.", comets: "O cometa pousou." },
  popped: (count, points) => `Estourou ${stars(count)}: ${counted(points, "ponto")}.`,
  used: (item) => `Item usado: ${item}.`,
  undone: "Jogada desfeita.",
  scoreIs: (score) => `Pontos: ${formatNumber(score)}.`,
  noMoves: (left, bonus) =>
    `Fim das jogadas. ${remaining(left, "estrela")}, bônus de ${formatNumber(bonus)}.`,
  passed: "Fase vencida.",

  retry: "Repetir",
  update: "Atualizar",
  reload: "Recarregar",
  tryReload: "Tente de novo ou recarregue a página.",
  newerData:
    "Há dados salvos de uma versão mais nova. Atualize antes de continuar, ou os resultados podem não ser salvos.",
  updateReady: "Tem uma versão nova. Seu jogo continua salvo.",
  cannotLoad: "O jogo não carregou. Verifique sua conexão.",
  missingFile: (file) => `O jogo não carregou: falta o arquivo ${file}.`,
  ...obstacles,
  wasmBlocked:
    "Esta página bloqueia WebAssembly. A política de segurança dela precisa de 'wasm-unsafe-eval'.",
  crashed: "O jogo parou duas vezes. Sua última jogada está salva.",
  cannotSave: "Este navegador não vai salvar seu jogo. Você pode continuar jogando.",
  noSound: "Não foi possível ligar o som.",
  setAside: (why) => `Alguns dados salvos foram guardados à parte, sem mudanças: ${why}.`,
  badLink: (why) => `Não foi possível abrir o link: ${why}.`,
  badAttribute: (why) => `Não foi possível criar esse jogo: ${why}.`,
  failed: (why) => `Não deu certo: ${why}.`,
  problems: {
    damaged: () => "o conteúdo está danificado ou incompleto",
    newer: () => "o conteúdo é de uma versão mais nova do PopStar",
    foreign: () => "não são dados do PopStar",
    "too-long": () => "o conteúdo passa do limite de 1 MiB",
    "text-too-long": () => "o texto passa do limite de 1 MiB",
    "no-room": () => "o navegador está sem espaço",
    "no-coach": ([file]) => `o treinador não carregou${since(file)}`,
    load: ([file]) => `uma parte do jogo não carregou${since(file)}`,
    "not-allowed": () => "não dá para fazer isso agora",
    "bad-argument": ([name, given]) => `${name} não pode ser “${given}”`,
    "no-stars": () => "não há estrelas no texto",
    "bad-cell": ([row, column, text]) =>
      `não dá para entender “${text}” na linha ${row}, coluna ${column}; use um caractere por estrela e “.” para uma casa vazia`,
    "ragged-row": ([row, found, expected]) =>
      `a linha ${row} tem ${counted(Number(found), "casa")} em vez de ${expected}`,
    "floating-star": ([row, column]) =>
      `a estrela da linha ${row}, coluna ${column}, não tem nada embaixo`,
    "too-many-colours": ([found, limit]) => `há ${found} cores, e o máximo é ${limit}`,
    "too-large": ([limit]) => `há texto demais para um tabuleiro de até ${limit} × ${limit}`,
    "too-wide": ([found, limit]) => `há ${found} colunas, e o máximo é ${limit}`,
    "too-tall": ([found, limit]) => `há ${found} linhas, e o máximo é ${limit}`,
    "several-boards": ([count]) =>
      `há ${count} tabuleiros; cole só um, sem linhas em branco no meio`,
    "numbered-board": () => "as linhas ou colunas estão numeradas; apague esses números",
    "json-object": () => "isto é um objeto JSON; cole só o tabuleiro",
    "no-random": () => "não há números aleatórios disponíveis; informe uma semente",
    "unclosed-bracket": () => "há um colchete sem fechar; o texto pode estar incompleto",
    "tatham-seed": () => "isto é uma semente do Same Game; copie o ID do jogo no lugar dela",
    "tatham-cell-count": ([expected, found]) =>
      `o ID do jogo tem ${counted(Number(found), "casa")} em vez de ${expected}`,
  },
};

const pack: Pack = { strings, loadScreens: async () => ({ default: screens }) };
export default pack;
