import { capitalised, type FormatNumber, pluraliser } from "./format.ts";
import { LATIN_LOGO } from "./logos.ts";
import type { Translation } from "./translation.ts";

const plural = pluraliser("pt");

function feminine(colour: string): string {
  return colour.replace(/o$/, "a");
}

/** A colour's name as it agrees with "estrelas": "vermelhas", "azuis". */
function ofColour(colour: string): string {
  return `${feminine(colour).replace(/l$/, "i")}s`;
}

function since(missingFile: string | undefined): string {
  return missingFile ? `, pois falta o arquivo ${missingFile}` : "";
}

export default function portuguese(formatNumber: FormatNumber): Translation {
  /** A count with its noun, such as "1 estrela" or "12 estrelas". */
  function counted(count: number, one: string, other = `${one}s`): string {
    return `${formatNumber(count)} ${plural(count, { one, other })}`;
  }

  /** "Resta 1 pedra" or "Restam 2 pedras", and "Sem pedras" for none. */
  function remaining(count: number, noun: string): string {
    if (count === 0) return `Sem ${noun}s`;
    return `${plural(count, { one: "Resta", other: "Restam" })} ${counted(count, noun)}`;
  }

  /** "Falta 1 ponto" or "Faltam 2 pontos". */
  function pointsShort(points: number): string {
    return `${plural(points, { one: "Falta", other: "Faltam" })} ${counted(points, "ponto")}`;
  }

  /** So many stars of a colour: "1 vermelha", "5 azuis". */
  function coloured(count: number, colour: string): string {
    return counted(count, feminine(colour), ofColour(colour));
  }

  function stars(count: number): string {
    return counted(count, "estrela");
  }

  function pops(count: number): string {
    return counted(count, "jogada");
  }

  function leaving(stars: number): string {
    return stars === 0 ? "o tabuleiro limpo" : counted(stars, "estrela");
  }

  return {
    title: "PopStar",
    logo: LATIN_LOGO,
    modes: {
      rise: "Maré",
      classic: "Clássico",
      daily: "Diário",
      free: "Jogo livre",
      challenge: "Desafio",
      journey: "Jornada",
      puzzle: "Enigmas",
      pack: "Pacotes",
    },
    practice: "Treino",
    replay: "Replay",
    level: (level) => `Fase ${level}`,
    grade: (grade) => `Enigma · Grau ${grade}`,
    points: (points) => counted(points, "ponto"),
    close: "Fechar",
    back: "Voltar",
    cancel: "Cancelar",
    yes: "Sim",

    // The play screen: the score and the tools
    score: "Pontos",
    best: (score) => `Recorde ${formatNumber(score)}`,
    bestAssisted: (score) => `Recorde com ajuda ${formatNumber(score)}`,
    target: (score) => `Meta ${formatNumber(score)}`,
    toBeat: (score) => `Supere ${formatNumber(score)}`,
    toBeatAssisted: (score) => `Supere ${formatNumber(score)} (com ajuda)`,
    targetReached: "Meta alcançada!",
    menu: "Menu",
    mute: "Silenciar",
    undo: "Desfazer",
    redo: "Refazer",
    hint: "Dica",
    zoom: "Zoom",
    restart: "Reiniciar",
    finish: "Concluir",
    giveUp: "Desistir",
    items: { hammer: "Martelo", brush: "Pincel", shuffle: "Mistura" },
    held: (item, count) => `${item}, você tem ${count}`,
    earned: (item) => `${item} extra!`,
    itemNotes: {
      sameColour: "Essa estrela já tem esta cor",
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
    rescueHere: "Tente na estrela marcada",
    pickForHammer: "Escolha qual estrela tirar",
    pickForBrush: "Escolha uma cor e uma estrela",

    // The play screen: what is said beside the board
    firstCue: "Toque e toque de novo",
    firstCueOneTap: "É só tocar",
    offerOneTap: "Estourar ao tocar?",
    preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
    novaPop: (count) => `Um grupo de ${count} ou mais deixa uma nova.`,
    groupSize: (count) => stars(count),
    starsLeft: (count) => remaining(count, "estrela"),
    bonus: (points) => `Bônus ${formatNumber(points)}`,
    toBonus: (count) => `Mais ${count} para o bônus`,
    chain: (novas) => `Cadeia de ${novas}!`,
    perfect: "Perfeito!",
    praise: ["Boa!", "Legal!", "Incrível!", "Fantástico!"],
    tally: {
      pops: "Jogadas",
      bonus: (left) => `Bônus, ${remaining(left, "estrela").toLowerCase()}`,
    },
    lastBoard: (score) => `Anterior ${formatNumber(score)}`,
    review: "Revisar",
    todayWaits: "Este tabuleiro é de outro dia.",

    // Hints, and See ahead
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
      andSo: (pop, result) => `${pop}. ${result}`,
    },
    results: {
      meets: "Isso cumpre o objetivo",
      stones: "Isso quebra pedra",
      rockets: "Isso lança um foguete",
      comets: "Isso pousa um cometa",
      novas: "Isso explode uma nova",
      prisms: "O prisma vai junto",
      ice: "Isso derrete gelo",
      showers: "Isso deixa a chuva cair",
      newNova: "Isso deixa uma nova",
      chain: (novas) => `Isso explode ${novas} novas`,
      later: (colour, count) => `Depois, ${coloured(count, colour)} aproximam o objetivo`,
    },
    hintAgain: "De novo para ver mais",
    voidTitle: "Esta tentativa não contaria",
    voidWarning:
      "Se você desfizer ou pedir dica, esta tentativa não ganha estrelas nem conta para a sequência.",
    helpAnyway: { undo: "Sim, desfazer", hint: "Sim, ver a dica" },
    colourCounts: "Estrelas de cada cor",
    willJoin: (colour, stars) => `${coloured(stars, colour)} vão se juntar.`,

    // The board, for a screen reader
    board: "Tabuleiro. As setas movem, Enter escolhe e estoura, N e P pulam entre os grupos.",
    // Sentences inflect these with `ofColour` and `coloured`.
    colours: ["vermelho", "verde", "azul", "amarelo", "roxo", "laranja", "branco"],
    place: (column, row) => `coluna ${column}, linha ${row}`,
    groupCell: (colour, size, place) => `${colour}, grupo de ${size}, ${place}`,
    loneCell: (colour, place) => `${colour}, sem grupo, ${place}`,
    emptyCell: (place) => `vazio, ${place}`,
    pieces: {
      stone: "Pedra",
      rocket: "Foguete",
      comet: "Cometa",
      nova: "Nova",
      prism: "Prisma",
      ice: "Gelo",
      shower: "Chuva",
    },
    pieceCell: (piece, place) => `${piece}, ${place}`,
    will: {
      stones: "Pedras que quebram",
      rockets: "Foguetes que partem",
      comets: "Cometas que pousam",
      novas: "Novas que explodem",
      prisms: "Prismas no grupo",
      ice: "Estrelas que descongelam",
      showers: "Estrelas que caem",
      taken: "Peças atingidas",
      newNova: "Novas que nascem",
    },
    effects: {
      stones: "Pedra quebrada.",
      rockets: "Foguete lançado.",
      comets: "O cometa pousou.",
      novas: "A nova explodiu.",
      prisms: "Prisma usado.",
      ice: "Gelo derretido.",
      showers: "Caíram estrelas.",
      newNova: "Ficou uma nova.",
    },
    popped: (count, points) => `Estourou ${stars(count)}: ${counted(points, "ponto")}.`,
    used: (item) => `Item usado: ${item}.`,
    canPress: (label) => `Você pode tocar em “${label}”.`,
    undone: "Jogada desfeita.",
    scoreIs: (score) => `Pontos: ${formatNumber(score)}.`,
    noMoves: (left, bonus) =>
      `Fim das jogadas. ${remaining(left, "estrela")}, bônus de ${formatNumber(bonus)}.`,
    passed: "Fase vencida.",

    // Endings
    gameOver: "Fim de jogo",
    finished: "Fim do tabuleiro",
    levelClear: "Fase vencida!",
    solved: "Resolvido!",
    notYet: "Não foi dessa vez",
    dailyStars: (count) => `${count} de 3 estrelas`,
    countingStars: "Contando suas estrelas…",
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
    ending: {
      shortBy: (level, points) => `A ${counted(points, "ponto")} de vencer a fase ${level}`,
      newBest: "Novo recorde!",
      rival: (ahead) =>
        ahead === 0
          ? "Empate!"
          : ahead > 0
            ? `Você venceu por ${formatNumber(ahead)}!`
            : `${counted(-ahead, "ponto")} atrás`,
      counted: (score) => `Resultado do dia: ${formatNumber(score)}`,
      notCounted: "Tentativa com ajuda não conta.",
      onlyPracticeLeft: "Repetir este tabuleiro é só treino.",
      rivalHadHelp: "Seu rival desfez, pediu dica ou repetiu a fase.",
      lostOnGoal: "Você não cumpriu o objetivo, então perdeu.",
      bothMissedGoal: "Nenhum dos dois cumpriu o objetivo, então ninguém ganha.",
      wonOnGoal: "Você venceu, pois só você cumpriu o objetivo!",
      outOfPops: "Suas jogadas acabaram.",
      levelsPassed: (count) => plural(count, { one: "Fase vencida", other: "Fases vencidas" }),
      bestBoard: "Melhor tabuleiro",
      lastBoard: "Último tabuleiro",
      biggestPop: "Maior grupo",
      lastChance: "Última chance!",
      offerItem: {
        hammer: (points) => `${pointsShort(points)}. Usar o martelo?`,
        brush: (points) => `${pointsShort(points)}. Usar o pincel?`,
        shuffle: (points) => `${pointsShort(points)}. Usar a mistura?`,
      },
      seeBoard: "Ver o tabuleiro",
      noThanks: "Não, valeu",
      allStars: "As três estrelas!",
      streak: (days) => plural(days, { one: "Dia seguido", other: "Dias seguidos" }),
      nextBoard: "Até o próximo",
    },

    // The menu
    resume: "Continuar",
    rise: {
      paces: { calm: "Calma", rush: "Corrida" },
      about: {
        calm: "Uma linha a cada poucas jogadas. Sem relógio.",
        rush: "Contra o relógio. Basta um toque.",
      },
      endless: "Sem fim",
      clockWaits: "O relógio começa na sua primeira jogada.",
      rule: "Linhas sobem de baixo. Mantenha as estrelas abaixo do limite!",
      wave: (wave) => `Onda ${wave}`,
      rowIn: (count) =>
        plural(count, {
          one: `Próxima linha em ${count} jogada`,
          other: `Próxima linha em ${count} jogadas`,
        }),
      nextRow: (colours) => `Próxima linha: ${colours}`,
      rose: "Uma linha subiu.",
      room: (count) => `Linhas que ainda cabem: ${count}.`,
      passedTheLine: "Uma coluna passou do limite.",
      reached: (wave, pops) => `Onda ${wave} · jogadas: ${formatNumber(pops)}`,
      help: "Cinco estrelas ou mais deixam uma nova. As ondas seguintes trazem mais cores ou mais velocidade. Calma e Corrida têm seus próprios recordes.",
    },
    home: {
      about: {
        journey: "180 fases pelo céu noturno",
        rise: "Não deixe as estrelas subirem",
        classic: "Até onde você vai?",
        daily: "Igual para todos",
        puzzle: "Não deixe nenhuma",
        free: "Com suas regras",
      },
      newRun: "Novo jogo",
      journeyDone: "Jornada completa",
      dailyWaits: "Novo tabuleiro",
      grade: (grade) => `Grau ${grade}`,
      rating: (rating) => `Destreza ${formatNumber(rating)}`,
      anySize: "Sob medida",
      more: "Mais",
      latestBoards: "Últimos tabuleiros clássicos",
      latestDays: "Últimos tabuleiros diários",
      trendSoon: "Jogue mais alguns para ver sua evolução.",
      trend: (count, now, before) =>
        `Média dos últimos ${count}: ${formatNumber(now)}. Dos ${count} anteriores: ${formatNumber(before)}.`,
    },
    endTitle: "Encerrar o jogo?",
    endWarning: (game) => `Começar outro encerra este jogo: ${game}.`,
    keepPlaying: "Seguir jogando",
    endAndStart: "Encerrar e começar",
    otherGames: "Outros jogos",
    noOtherGames: "Não há outros jogos salvos.",
    done: "terminado",
    discard: "Apagar",
    discardAll: "Apagar todos",
    discardOne: (game) => `Este jogo será apagado para sempre: ${game}. Seus recordes ficam.`,
    discardEvery: "Todos estes jogos serão apagados para sempre. Seus recordes ficam.",

    // The Journey, puzzles and their goals
    journey: {
      constellations: [
        "Áries",
        "Touro",
        "Gêmeos",
        "Câncer",
        "Leão",
        "Virgem",
        "Libra",
        "Escorpião",
        "Sagitário",
        "Capricórnio",
        "Aquário",
        "Peixes",
        "Lira",
        "Ursa Maior",
        "Cassiopeia",
        "Cisne",
        "Dragão",
        "Ursa Menor",
      ],
      skies: { zodiac: "Zodíaco", north: "Céu do norte" },
      pictures: [
        "O carneiro",
        "O touro",
        "Os gêmeos",
        "O caranguejo",
        "O leão",
        "A flor",
        "A balança",
        "O escorpião",
        "O arco",
        "A cabra",
        "O jarro",
        "O peixe",
        "A lira",
        "A ursa",
        "A coroa",
        "O cisne",
        "O dragão",
        "A estrela polar",
      ],
      play: (level) => `Jogar fase ${level}`,
      locked: "bloqueada",
      complete: "completa",
      starsOf: (stars, most) => `${stars} de ${most} estrelas`,
      opensAfter: (count, before) =>
        `Vença mais ${counted(count, "fase")} em ${before} para liberar.`,
      opensNext: (count, next) => `Vença mais ${counted(count, "fase")} para liberar ${next}.`,
      opensAtStars: (count) => `Ganhe mais ${counted(count, "estrela")} para liberar.`,
      opened: (name) => `Você liberou a constelação ${name}!`,
      brings: (piece) => `Novidade: ${piece}`,
      combines: "As peças juntas",
      later: "Mais tarde",
      goal: "Objetivo",
      goals: {
        clear: "Limpe o tabuleiro",
        score: (points) => `Faça ${formatNumber(points)}`,
        pop: (stars) => `Grupo de ${stars}`,
        colour: (colour) => `Tire as ${ofColour(colour)}`,
        stones: "Quebre as pedras",
        comets: "Pouse os cometas",
        ice: "Derreta o gelo",
        showers: "Faça a chuva cair",
        novas: (count) => `Exploda ${counted(count, "nova")}`,
        chain: (count) => `Cadeia de ${count} novas`,
      },
      missing: {
        clear: (count) => remaining(count, "peça"),
        score: pointsShort,
        pop: (count) => `Maior grupo: ${count}`,
        colour: (count) => remaining(count, "estrela"),
        stones: (count) => remaining(count, "pedra"),
        comets: (count) => remaining(count, "cometa"),
        ice: (count) => `${stars(count)} no gelo`,
        showers: (count) => `${stars(count)} à espera`,
        novas: (count) => remaining(count, "nova"),
        chain: (count) => `Maior cadeia: ${count}`,
      },
      met: "Cumprido",
      popsLeft: (count) => plural(count, { one: "jogada", other: "jogadas" }),
      marks: (second, third) =>
        `Ganhe uma estrela com o objetivo, duas com ${formatNumber(second)} e três com ${formatNumber(third)}`,
      playOn: "Cumprido! Pontue e ganhe mais estrelas.",
      hintLeads: "Esta jogada leva ao objetivo.",
      hintFindsNoWay: "Nenhum caminho encontrado daqui.",
      takeBack: (count) => `Desfazer ${count} ${count === 1 ? "jogada" : "jogadas"}`,
      tips: {
        tap: "Toque em um grupo de uma cor. Toque de novo e ele estoura.",
        big: "Grupos grandes valem muito mais pontos.",
        between: "Estoure o que separa dois grupos para juntá-los.",
        top: "Comece por cima, e os grupos de baixo ficam inteiros.",
        save: "Guarde uma cor para o fim, e ela vai se juntando.",
        column: "Limpe uma coluna, e os dois lados se juntam.",
        alone: "Não deixe estrela sozinha: junte com as da mesma cor.",
        limit: "São poucas jogadas: junte os grupos antes de estourar.",
        marks: "Com o objetivo, ganhe uma estrela; com mais pontos, três.",
        picture: "Um desenho de estrelas. Estoure do seu jeito!",
        stone: "Estoure ao lado da pedra para quebrá-la.",
        rocket: "Estoure ao lado de um foguete, e ele limpa a linha.",
        comet: "Estoure embaixo de um cometa para ele pousar.",
        nova: "Estoure ao lado de uma nova, e ela explode tudo em volta.",
        prism: "O prisma vale por qualquer cor e une dois grupos.",
        ice: "Estoure ao lado do gelo para soltar a estrela.",
        shower: "As estrelas nas nuvens caem se você estourar embaixo.",
        chain: "Uma nova acende a próxima, que vai mais longe.",
        novapop: "Um grupo grande deixa uma nova.",
        both: "Dois objetivos: cumpra os dois.",
      },
      shortOfStar: (points) => `Mais ${formatNumber(points)} para ganhar outra estrela`,
      hintCap: "Com dica, você ganha até duas estrelas.",
      hintCostsRating: "Com dica, o enigma conta como erro na sua destreza.",
      ratingReasons: {
        hinted: "Uma dica conta como erro.",
        missed: "Uma jogada da primeira tentativa perdeu o tabuleiro.",
        repeated: "Só a primeira tentativa conta.",
        unrated: "Um enigma aberto por link não vale pontuação.",
      },
      finished: (name) => `${name} agora brilha no seu céu!`,
      finales: {
        zodiac: { title: "Todo o zodíaco", line: "As doze constelações brilham no seu céu!" },
        everyStar: {
          title: "Todas as estrelas",
          line: "Você ganhou todas as estrelas do zodíaco!",
        },
        wholeSky: { title: "O céu inteiro", line: "As dezoito constelações brilham no seu céu!" },
      },
      onward: "Continuar",
      losingMove: "A jogada marcada foi o erro. Tente outra.",
      lostAt: (move) => `Após a jogada ${move}, não dava mais para limpar o tabuleiro.`,
      rating: "Destreza",
      levelsPassed: "Fases",
      starsEarned: "Estrelas",
      constellationsFinished: "Constelações",
      puzzlesTried: "Jogados",
      puzzlesSolved: "Resolvidos de primeira",
      help: "Cada fase tem um objetivo e estrelas para ganhar. Desfazer e recomeçar é grátis; com uma dica, você ganha no máximo duas estrelas.",
      northHelp:
        "Algumas fases têm dois objetivos, e é preciso cumprir os dois. As estrelas que você ganha liberam o céu do norte, que traz peças novas.",
      piecesTitle: "Peças",
      pieceHelp: {
        stone: "Quebra quando você estoura ao lado dela.",
        rocket: "Estoure ao lado dele, e ele limpa a linha: 20 pontos por estrela.",
        comet: "Vai embora quando chega lá embaixo.",
        nova: "Estoure ao lado dela, e ela explode tudo em volta: 30 pontos por estrela. Numa cadeia, as seguintes vão mais longe e valem mais.",
        prism: "Vale por qualquer cor e sai com o primeiro grupo vizinho que você estourar.",
        ice: "A estrela não forma grupo até você estourar um ao lado dela.",
        shower: "Suas estrelas esperam sobre uma coluna e caem quando há espaço.",
      },
      puzzleHelp:
        "Todo enigma tem solução. A primeira tentativa muda sua destreza, que decide o próximo grau.",
    },

    // The daily
    dailyNumber: (number) => `PopStar Diário #${number}`,
    dailyRules:
      "Termine para ganhar uma estrela e passe das duas marcas da barra para ganhar as outras. Vale a primeira tentativa sem ajuda. Um dia jogado com atraso não conta para a sequência.",
    streak: (days) => `Sequência: ${counted(days, "dia")}`,
    earlierMonth: "Mês anterior",
    laterMonth: "Próximo mês",

    // Free play, and pasting a board
    presets: { small: "Mini", classic: "Clássico", samegame: "SameGame", large: "Grande" },
    columns: "Colunas",
    rows: "Linhas",
    colourNumber: "Cores",
    scoring: "Pontuação",
    rules: { popstar: "PopStar", samegame: "SameGame" },
    seed: "Semente (opcional)",
    clearable: "Sempre com solução",
    start: "Começar",
    carryOn: (game) => `Continuar: ${game}`,
    seedIs: (seed) => `Semente deste jogo: ${seed}`,
    paste: "Colar tabuleiro",
    boardText: "Texto de um tabuleiro, ID do Same Game ou link de desafio",
    copyBoard: "Copiar tabuleiro",
    play: "Jogar",
    askCoach: "Pedir conselho",
    cause: (why) => `${capitalised(why)}.`,
    readAs: (columns, rows, rules) => `${columns} × ${rows}, com as regras do ${rules}`,
    nothingToPop: "Este tabuleiro não tem nenhum grupo.",
    notes: {
      "skipped-text": (text) => `O texto “${text}” foi ignorado.`,
      "read-as-empty": (mark) => `“${mark}” foi lido como casa vazia.`,
      "read-as-colour": (mark) => `“${mark}” foi lido como uma cor.`,
      "read-as-stars": (text) =>
        `“${text}” foi lido como estrelas. Se for numeração ou o tamanho do tabuleiro, apague.`,
      recoloured: (mark) => `“${mark}” ganhou outra cor, porque a sua já é de outro símbolo.`,
      "blank-cells": () => "As casas em branco foram lidas como vazias.",
      "rows-on-one-line": () => "A linha única foi lida como várias.",
      pieces: () => "Os sinais e as letras foram lidos como peças.",
      "columns-closed": () => "As colunas vazias foram tiradas.",
    },

    // The review: lessons, the chart and replays
    coach: {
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
      noOwnLoss: "Nenhuma jogada sua perdeu pontos.",
      hintsFellShort: (points) =>
        `Com mais tempo, o treinador achou ${formatNumber(points)} a mais do que as dicas renderam.`,
      hintedMove: (move) => `Jogada ${move}: dica do treinador`,
      usesItems: (items) => `Usa: ${items.join(", ")}`,
    },
    reviewing: "Procurando jogadas melhores…",
    chart: "A melhor pontuação encontrada que ainda era possível após cada jogada sua",
    yourScore: (score, best) => `Você ${formatNumber(score)} · Treinador ${formatNumber(best)}`,
    costliest: "Onde você perdeu mais",
    flawless: "Nenhuma jogada melhor encontrada. Mandou bem!",
    moveCost: (move, cost) =>
      cost > 0 ? `Jogada ${move}: −${formatNumber(cost)}` : `Jogada ${move}: a melhor encontrada`,
    anyMove: "Ir à jogada",
    showMove: "Ver",
    legend: "Linha contínua: o treinador. Pontilhada: você.",
    moveOf: (move, moves) => `Jogada ${move} de ${moves}`,
    replayOver: "Fim das jogadas",
    nextMove: (star) => `Próxima: ${star}`,
    yourMove: (star) => `A sua: ${star}`,
    lineEnds: (score) => `Acaba com ${formatNumber(score)}`,
    stepBack: "Recuar",
    stepOn: "Avançar",
    watch: "Assistir",
    pause: "Pausar",
    playFromHere: "Treinar",

    // Sharing
    share: "Enviar",
    copy: "Copiar",
    copied: "Copiado",
    copyByHand: "Selecione este texto e copie.",
    dare: (score) =>
      `Fiz ${counted(score, "ponto")} neste tabuleiro do PopStar. Você consegue mais?`,
    dareAssisted: (score) =>
      `Fiz ${counted(score, "ponto")} neste tabuleiro do PopStar, com uma ajudinha. Você consegue mais?`,
    tryIt: "Experimente este tabuleiro do PopStar.",
    pasteIt: "Cole isto em Jogo livre, Mais, Colar tabuleiro:",

    maker: {
      title: "Criar fase",
      board:
        "Tabuleiro. As setas movem, Enter pinta, Shift com uma seta desenha, 1 a 7 pintam uma cor e Delete apaga.",
      paintWith: "Pintar com",
      eraser: "Borracha",
      gapsClose: "As colunas vazias se fecham ao começar.",
      undo: "Desfazer",
      redo: "Refazer",
      random: "Sortear",
      size: "Tamanho",
      name: "Nome",
      new: "Nova",
      tryIt: "Testar",
      save: "Salvar",
      less: (what) => `${what}: menos`,
      more: (what) => `${what}: mais`,
      pictureSize: "Tamanho da imagem",
      standings: {
        blank: "Pinte umas estrelas",
        flawed: "Ainda falta algo",
        won: "Dá para vencer!",
        lost: "Não dá para vencer",
        open: "Não se sabe",
      },
      howToPaint: "Escolha uma cor e desenhe no tabuleiro.",
      fillAtRandom: "Preencher ao acaso",
      nothingToDo: (goal) => `Pinte algo para o objetivo “${goal}”.`,
      notDecided: "O treinador não achou como, mas talvez dê.",
      noCoach: "O treinador não carregou.",
      difficulty: { easy: "Fácil", medium: "Média", hard: "Difícil", expert: "Muito difícil" },
      winsInTen: (wins) => `Jogando sem pensar muito, vence-se ${wins} em 10 vezes.`,
      mostlyWins: "Jogando sem pensar muito, quase sempre se vence.",
      hardlyWins: "Jogando sem pensar muito, quase nunca se vence.",
      obstacles: {
        noMove: "Não há nenhum grupo.",
        loneStar: (colour) => `A única estrela em ${colour} nunca sai.`,
        tooFewStars: "Nenhuma cor tem tantas estrelas.",
        tooFewPops: "As jogadas são poucas demais.",
        tooFewPoints: "O tabuleiro não dá tantos pontos.",
        tooFewNovas: "Nunca haverá novas suficientes.",
        everyLine: "O treinador tentou de tudo.",
      },
      wishes: { winnable: "Tornar possível", harder: "Dificultar", easier: "Facilitar" },
      watch: "Ver",
      searching: "Procurando uma pequena mudança…",
      missed: {
        winnable: "Não achei uma pequena mudança que resolva.",
        harder: "Não achei uma pequena mudança que dificulte.",
        easier: "Não achei uma pequena mudança que facilite.",
      },
      tryAnotherGoal: "Tente outro objetivo.",
      tryMoreStars: "Tente mais estrelas ou cores.",
      cellsChanged: (count) => `${count} ${count === 1 ? "casa mudou" : "casas mudaram"}.`,
      noLimit: "sem limite",
      limit: (pops) => `${pops} ${pops === 1 ? "jogada" : "jogadas"}`,
      limitChanged: (before, after) => `Agora ${after} (antes ${before}).`,
      secondGoal: "Segundo objetivo",
      noSecondGoal: "Nenhum",
      figures: { points: "Pontos", stars: "Estrelas de uma vez", colour: "Cor", novas: "Novas" },
      rules: "Regras",
      pops: "Jogadas",
      anyPops: "Jogadas sem limite",
      limitPops: "Limitar as jogadas",
      noNovas: "Sem novas extras",
      leaveNovas: "Um grupo grande deixa uma nova",
      levelTitle: "Título",
      tip: "Uma dica para quem jogar",
      coachSetsMarks: "O treinador escolhe os pontos das estrelas",
      marks: { second: "Pontos para duas estrelas", third: "Pontos para três estrelas" },
      aboutMarks: "O objetivo dá uma estrela. Se você mudar a fase, o treinador escolhe de novo.",
      startFrom: "Começar com",
      sources: {
        blank: "Tabuleiro vazio",
        random: "Tabuleiro sorteado",
        picture: "Uma imagem",
        open: "O jogo aberto",
      },
      aboutSources: "Desfazer traz sua fase de volta. A imagem fica neste aparelho.",
      notAPicture: "Este navegador não consegue ler esse arquivo como imagem.",
      edit: "Editar",
      openPack: "Abrir o pacote",
    },

    packs: {
      about: "Suas fases e as dos seus amigos",
      invitation:
        "Pinte um tabuleiro, deixe o treinador conferir se dá para vencer e envie a um amigo.",
      make: "Criar uma fase",
      open: "Abrir um pacote",
      drafts: "Por terminar",
      goOn: "Termine sua fase",
      toPlay: "Pacotes para jogar",
      own: "Seus pacotes",
      openGame: "O jogo aberto",
      copyToMaker: "Criar uma fase a partir daqui",
      untitled: "Fases novas",
      untitledLevel: "Fase sem título",
      levels: (count) => counted(count, "fase"),
      by: (author) => `de ${author}`,
      yours: "Seu pacote",
      contents: "As fases",
      finished: "Todas as fases vencidas!",
      gone: "Este pacote foi apagado.",
      whichPack: "Qual pacote?",
      newPack: "Um pacote novo",
      title: "Título",
      author: "Autor",
      add: "Adicionar uma fase",
      up: "Subir",
      down: "Descer",
      moved: (level) => `Agora é a fase ${level}.`,
      editCopy: "Editar uma cópia",
      delete: "Apagar",
      deletePack: "Apagar este pacote",
      deleteWarning: (name) => `“${name}” será apagado para sempre.`,
      send: "Enviar a um amigo",
      saveFile: "Salvar como arquivo",
      notAllWinnable: "Talvez seu amigo não consiga vencer estas:",
      allWinnable: "Dá para vencer todas as fases.",
      verdicts: {
        checking: "Conferindo…",
        won: "Dá para vencer",
        lost: "Não dá para vencer",
        unknown: "Ainda sem solução",
      },
      sendAnyway: "Enviar mesmo assim",
      longLink:
        "O link deste pacote é longo, e alguns apps o cortam. Um arquivo sempre chega inteiro.",
      sendLink: "Enviar o link",
      tryPack: (title) => `Você consegue vencer “${title}” no PopStar?`,
      tryLevels: "Você consegue vencer estas fases de PopStar?",
      pasteIt: "Cole isto em Pacotes, Abrir um pacote:",
      pasteHere: "Cole o link ou o texto de um pacote",
      openPasted: "Abrir",
      chooseFile: "Escolher um arquivo",
      noPack: "Não há nenhum pacote aqui. O link de um pacote contém “#pack=”.",
      updated: "Pacote atualizado. Suas estrelas ficam.",
      replaceTitle: "Uma versão nova?",
      replaceWarning: (title) =>
        `Você já tem “${title}”. Este pacote pode substituí-lo. Suas estrelas ficam nas fases que não mudaram.`,
      keepBoth: "Manter os dois",
      replace: "Substituir",
    },

    // Records
    records: "Recordes",
    boardsPlayed: "Tabuleiros",
    perfectClears: "Tabuleiros limpos",
    biggestPop: "Maior grupo",
    noRecords: "Termine um tabuleiro para ter seu primeiro recorde.",
    bestRuns: "Jogos clássicos",
    bestBoards: "Fases clássicas",
    pasted: "Colados",
    colourCount: (count) => counted(Number(count), "cor", "cores"),
    assisted: "com ajuda",
    levelColumn: "Fase",
    dateColumn: "Data",

    // How to play
    howToPlay: "Como jogar",
    howToJoin: "Estoure o que está entre dois grupos, e eles se juntam.",
    howToSave: "Guarde a cor mais comum para o fim. Estoure as outras, de cima para baixo.",
    moreHelp: "Fases, itens e teclas",
    help: {
      pop: "Toque em duas ou mais estrelas vizinhas da mesma cor. Toque de novo para estourar.",
      size: "Quanto mais, melhor: 2 estrelas valem 20 pontos; 5 valem 125; 10 valem 500.",
      bonus: `Se os grupos acabam e restam menos de dez estrelas, tem bônus: ${formatNumber(2000)} se não restar nenhuma.`,
      levels: "Alcance a meta até o fim de cada tabuleiro para avançar. Seus pontos se acumulam.",
      hammer: "Tira uma estrela. Ganhe ao estourar de 8 a 13.",
      brush: "Pinta uma estrela. Ganhe ao estourar 14 ou mais.",
      shuffle: "Embaralha as estrelas. Ganhe ao deixar 5 ou menos.",
      assisted:
        "Desfazer, pedir dica ou repetir a fase conta como ajuda. Esses recordes ficam à parte.",
    },
    keyboard: "Teclado",
    keys: {
      move: "Mover",
      pop: "Escolher e estourar",
      jump: "Grupo seguinte ou anterior",
      undo: "Desfazer ou refazer",
      items: "Martelo, pincel, mistura",
      escape: "Soltar ou abrir o menu",
    },

    // Settings
    settings: "Ajustes",
    sound: "Som",
    vibration: "Vibração",
    oneTap: "Estourar ao tocar",
    seeAhead: "Ver prévia",
    seeAheadHelp: "Mostra onde as estrelas vão cair quando você escolhe um grupo.",
    reducedMotion: "Menos movimento",
    language: "Idioma",
    automatic: "Automático",
    theme: "Tema",
    themes: { night: "Noite", day: "Dia", contrast: "Alto contraste" },

    // Backup, and installing the game
    exportAll: "Exportar",
    importAll: "Importar",
    imported: "Dados importados. Nenhum recorde caiu.",
    backup: {
      title: "Backup",
      about:
        "Seus jogos e recordes ficam neste navegador, que pode apagá-los. Guarde uma cópia ou leve tudo para outro navegador, com um arquivo ou copiando e colando.",
      copyData: "Copiar dados",
      pasteData: "Colar dados",
      bringTitle: "Traga seus jogos",
      howToBring: (settings, copyData) =>
        `Onde você jogava antes, abra ${settings} e toque em “${copyData}”. Depois volte aqui.`,
      paste: "Colar",
      pasteHere: "Ou cole nesta caixa",
      pasteByHand: "Este navegador não deixa ler a área de transferência. Cole direto na caixa.",
      aboutHosted:
        "Este site guarda seus jogos e recordes para você. Você também pode fazer uma cópia, com um arquivo ou copiando e colando.",
      aboutUnkept: "Nada é salvo aqui. Exporte seus jogos e recordes antes de sair.",
      clearedSoon:
        "Este navegador apaga os dados de um site após sete dias sem visita. Instale o jogo ou faça um backup.",
      erase: "Apagar meus dados",
      eraseHostedWarning:
        "Isto apaga para sempre seus jogos, estrelas, recordes e ajustes neste site.",
      eraseWarning:
        "Isto apaga para sempre seus jogos, estrelas, recordes e ajustes neste navegador.",
      eraseAll: "Apagar tudo",
      erased: "Seus dados foram apagados.",
    },
    install: {
      offer: "Quer o PopStar como app? Funciona sem internet.",
      install: "Instalar",
      showHow: "Ver como",
      homeScreenTitle: "Adicionar à Tela de Início",
      steps: {
        copy: "Seus jogos e recordes não vão sozinhos, então copie tudo primeiro.",
        add: "Abra o menu Compartilhar do navegador e escolha “Adicionar à Tela de Início”.",
        bring: (bring) => `Abra o PopStar por lá e toque em “${bring}”.`,
      },
      leftInBrowser: "Já jogou antes? Seus jogos ainda estão no navegador.",
      bring: "Trazer jogos",
    },

    // Notices and failures
    retry: "Repetir",
    update: "Atualizar",
    reload: "Recarregar",
    tryReload: "Tente de novo ou recarregue a página.",
    newerData:
      "Há dados salvos de uma versão mais nova. Atualize antes de continuar, ou os resultados podem não ser salvos.",
    updateReady: "Tem uma versão nova.",
    gameIsKept: "Seu jogo continua salvo.",
    cannotLoad: "O jogo não carregou. Verifique sua conexão.",
    missingFile: (file) => `O jogo não carregou: falta o arquivo ${file}.`,
    tooOld: "Este navegador é antigo demais para o jogo. Atualize ou use outro.",
    noWasm:
      "O jogo precisa de WebAssembly, que está desativado aqui, talvez pelo Modo de Isolamento.",
    wasmBlocked:
      "Esta página bloqueia WebAssembly. A política de segurança dela precisa de 'wasm-unsafe-eval'.",
    crashed: "O jogo parou duas vezes. Sua última jogada está salva.",
    cannotSave: "Este navegador não vai salvar seu jogo. Você pode continuar jogando.",
    noSound: "Não foi possível ligar o som.",
    damagedData: "Alguns dados salvos estavam danificados. Tudo o que pôde ser lido foi mantido.",
    badLink: (why) => `Não foi possível abrir o link: ${why}.`,
    badAttribute: (why) => `Não foi possível criar esse jogo: ${why}.`,
    failed: (why) => `Não deu certo: ${why}.`,
    problems: {
      damaged: () => "o conteúdo está danificado ou incompleto",
      newer: () => "o conteúdo é de uma versão mais nova do PopStar",
      foreign: () => "não são dados do PopStar",
      "too-long": ([limit = "1"]) => `o conteúdo passa do limite de ${limit} MiB`,
      "text-too-long": () => "o texto passa do limite de 1 MiB",
      "bad-pack": ([fault, level, field, a, b, c]) => {
        const faults: Record<string, string> = {
          "not-json": `não é JSON válido (linha ${a}, coluna ${b})`,
          missing: "está faltando",
          unknown: "é desconhecido",
          "wrong-type": `tipo errado (esperado: ${a})`,
          "not-one-of": `só pode ser ${a}`,
          "out-of-range": `deve ser um inteiro de ${a} a ${b}`,
          "too-long": `o máximo é de ${a} caracteres`,
          "too-many": `o máximo é de ${a} itens`,
          empty: "está vazio",
          "no-star": "não há nenhuma estrela",
          repeated: "está repetido",
          "out-of-order": "devem ser duas pontuações, a menor primeiro",
          "too-large": `o máximo é ${a} × ${a}`,
          "ragged-row": `a linha ${a} mede ${b} em vez de ${c}`,
          "bad-cell": `“${c}” na linha ${a}, coluna ${b} é desconhecido`,
          floating: `não há nada sob a linha ${a}, coluna ${b}`,
        };
        const place = (level ? `na fase ${level}` : "no pacote") + (field && `, campo “${field}”`);
        return `${place}: ${faults[fault] ?? faults.unknown}`;
      },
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

    // The build writes these into the site's page and its manifest
    page: {
      needsScript: "PopStar precisa de JavaScript.",
      cannotLoad: "O jogo não carregou.",
      retry: "Repetir",
      description:
        "Estoure grupos de estrelas e limpe o céu. Grátis, sem anúncios nem cadastro, e funciona sem internet.",
      dailyShortcut: "Tabuleiro de hoje",
    },
  };
}
