import { capitalised, type FormatNumber, pluraliser } from "./format.ts";
import { LATIN_LOGO } from "./logos.ts";
import type { Translation } from "./translation.ts";

const plural = pluraliser("es");

function feminine(colour: string): string {
  return colour.replace(/o$/, "a");
}

/** A colour's name as it agrees with "estrellas": "rojas", "azules". */
function ofColour(colour: string): string {
  return `${feminine(colour)}${colour.endsWith("l") ? "es" : "s"}`;
}

function since(missingFile: string | undefined): string {
  return missingFile ? ` porque falta el archivo ${missingFile}` : "";
}

export default function spanish(formatNumber: FormatNumber): Translation {
  /** A count with its noun, such as "1 estrella" or "12 estrellas". */
  function counted(count: number, one: string, other = `${one}s`): string {
    return `${formatNumber(count)} ${plural(count, { one, other })}`;
  }

  /** "Queda 1 piedra" or "Quedan 2 piedras". */
  function remaining(count: number, noun: string): string {
    return `${plural(count, { one: "Queda", other: "Quedan" })} ${counted(count, noun)}`;
  }

  /** "Falta 1 punto" or "Faltan 2 puntos". */
  function pointsShort(points: number): string {
    return `${plural(points, { one: "Falta", other: "Faltan" })} ${counted(points, "punto")}`;
  }

  /** So many stars of a colour: "1 roja", "5 azules". */
  function coloured(count: number, colour: string): string {
    return counted(count, feminine(colour), ofColour(colour));
  }

  function stars(count: number): string {
    return counted(count, "estrella");
  }

  function pops(count: number): string {
    return counted(count, "jugada");
  }

  function leaving(stars: number): string {
    return stars === 0 ? "el tablero vacío" : counted(stars, "estrella");
  }

  function levels(count: number): string {
    return counted(count, "nivel", "niveles");
  }

  return {
    title: "PopStar",
    logo: LATIN_LOGO,
    modes: {
      rise: "Marea",
      classic: "Clásico",
      daily: "Diario",
      free: "Juego libre",
      challenge: "Reto",
      journey: "Viaje",
      puzzle: "Acertijos",
      pack: "Packs",
    },
    practice: "Práctica",
    replay: "Repetición",
    level: (level) => `Nivel ${level}`,
    grade: (grade) => `Acertijo · Grado ${grade}`,
    points: (points) => counted(points, "punto"),
    close: "Cerrar",
    back: "Volver",
    cancel: "Cancelar",
    yes: "Sí",

    // The play screen: the score and the tools
    score: "Puntos",
    best: (score) => `Récord ${formatNumber(score)}`,
    bestAssisted: (score) => `Récord con ayuda ${formatNumber(score)}`,
    target: (score) => `Meta ${formatNumber(score)}`,
    toBeat: (score) => `Supera ${formatNumber(score)}`,
    toBeatAssisted: (score) => `Supera ${formatNumber(score)} (con ayuda)`,
    targetReached: "¡Meta alcanzada!",
    menu: "Menú",
    mute: "Silenciar",
    undo: "Deshacer",
    redo: "Rehacer",
    hint: "Pista",
    zoom: "Zoom",
    restart: "Reiniciar",
    finish: "Terminar",
    giveUp: "Rendirse",
    items: { hammer: "Martillo", brush: "Pincel", shuffle: "Mezcla" },
    held: (item, count) => `${item}, tienes ${count}`,
    earned: (item) => `¡${item} extra!`,
    itemNotes: {
      sameColour: "Esa estrella ya tiene este color",
      first: {
        hammer: "El martillo quita una estrella",
        brush: "El pincel pinta una estrella",
        shuffle: "La mezcla mueve las estrellas",
      },
      full: {
        hammer: "Martillos al máximo",
        brush: "Pinceles al máximo",
        shuffle: "Mezclas al máximo",
      },
      empty: {
        hammer: "Explota 8 juntas y gana un martillo",
        brush: "Explota 14 juntas y gana un pincel",
        shuffle: "Deja 5 o menos y gana una mezcla",
      },
    },
    useItem: { hammer: "Usar martillo", brush: "Usar pincel", shuffle: "Usar mezcla" },
    pickAnItem: "Última oportunidad: usa un objeto",
    rescueHere: "Prueba en la estrella marcada",
    pickForHammer: "Elige qué estrella quitar",
    pickForBrush: "Elige un color y una estrella",

    // The play screen: what is said beside the board
    firstCue: "Toca y vuelve a tocar",
    firstCueOneTap: "Toca un grupo",
    offerOneTap: "¿Explotar al tocar?",
    preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
    novaPop: (count) => `Un grupo de ${count} o más deja una nova.`,
    groupSize: (count) => stars(count),
    starsLeft: (count) => remaining(count, "estrella"),
    bonus: (points) => `Bonus ${formatNumber(points)}`,
    toBonus: (count) => `${count} más para el bonus`,
    chain: (novas) => `¡Cadena de ${novas}!`,
    perfect: "¡Perfecto!",
    praise: ["¡Bien!", "¡Genial!", "¡Increíble!", "¡Fantástico!"],
    tally: {
      pops: "Jugadas",
      bonus: (left) => `Bonus, con ${counted(left, "estrella")}`,
    },
    lastBoard: (score) => `Anterior ${formatNumber(score)}`,
    review: "Repasar",
    todayWaits: "Este tablero es de otro día.",

    // Hints, and See ahead
    thinking: "Pensando…",
    ideas: {
      save: (colour, count, joined) =>
        `Guarda las ${ofColour(colour)}: puedes unir ${joined === count ? "las" : `${joined} de`} ${count}`,
      keep: (colour, count) => `Guarda estas ${coloured(count, colour)} para luego`,
      ready: (colour, count) => `Estas ${coloured(count, colour)} están listas`,
      finish: (left, bonus) =>
        `Puedes ${left === 0 ? "vaciar el tablero" : `dejar solo ${stars(left)}`}: bonus de ${formatNumber(bonus)}`,
    },
    purposes: {
      pop: (colour) => `Explota estas ${ofColour(colour)}`,
      scores: (pop, points) => `${pop}: +${formatNumber(points)}`,
      joins: (pop, colour, from, to) =>
        `${pop} y ${from > 1 ? `pasas de ${from} a` : "unes"} ${coloured(to, colour)}`,
      prepares: (pop, colour, count, pops) =>
        `${pop}. ${pops === 1 ? "Luego" : `Tras ${pops} jugadas`}, ${coloured(count, colour)} de una vez`,
      finishes: (pop, pops, left) =>
        `${pop}. ${pops === 1 ? "Así" : `En ${pops} jugadas`} ${left === 0 ? "no queda nada" : `dejas ${stars(left)}`}`,
      andSo: (pop, result) => `${pop}. ${result}`,
    },
    results: {
      meets: "Así cumples el objetivo",
      stones: "Así rompes piedra",
      rockets: "Así lanzas un cohete",
      comets: "Así baja un cometa",
      novas: "Así estalla una nova",
      prisms: "El prisma se les une",
      ice: "Así derrites hielo",
      showers: "Así entra la lluvia",
      newNova: "Así queda una nova",
      chain: (novas) => `Así estallan ${novas} novas`,
      later: (colour, count) => `Luego, ${coloured(count, colour)} te acercan al objetivo`,
    },
    hintAgain: "Otra vez para ver más",
    voidTitle: "Este intento no contaría",
    voidWarning:
      "Si deshaces o pides una pista, este intento no gana estrellas ni suma a tu racha.",
    helpAnyway: { undo: "Sí, deshacer", hint: "Sí, ver la pista" },
    colourCounts: "Estrellas de cada color",
    willJoin: (colour, stars) => `Se unirán ${coloured(stars, colour)}.`,

    // The board, for a screen reader
    board:
      "Tablero. Muévete con las flechas, elige y explota con Enter, y salta entre grupos con N y P.",
    // Sentences inflect these with `ofColour` and `coloured`.
    colours: ["rojo", "verde", "azul", "amarillo", "morado", "naranja", "blanco"],
    place: (column, row) => `columna ${column}, fila ${row}`,
    groupCell: (colour, size, place) => `${colour}, grupo de ${size}, ${place}`,
    loneCell: (colour, place) => `${colour}, sin grupo, ${place}`,
    emptyCell: (place) => `vacío, ${place}`,
    pieces: {
      stone: "Piedra",
      rocket: "Cohete",
      comet: "Cometa",
      nova: "Nova",
      prism: "Prisma",
      ice: "Hielo",
      shower: "Lluvia",
    },
    pieceCell: (piece, place) => `${piece}, ${place}`,
    will: {
      stones: "Piedras que se rompen",
      rockets: "Cohetes que despegan",
      comets: "Cometas que llegan",
      novas: "Novas que estallan",
      prisms: "Prismas en el grupo",
      ice: "Estrellas que se descongelan",
      showers: "Estrellas que caen",
      taken: "Fichas alcanzadas",
      newNova: "Novas que nacen",
    },
    effects: {
      stones: "Piedra rota.",
      rockets: "Cohete lanzado.",
      comets: "El cometa llegó abajo.",
      novas: "La nova estalló.",
      prisms: "Prisma usado.",
      ice: "Hielo derretido.",
      showers: "Cayeron estrellas.",
      newNova: "Queda una nova.",
    },
    popped: (count, points) => `Explotaste ${stars(count)}: ${counted(points, "punto")}.`,
    used: (item) => `Objeto usado: ${item}.`,
    canPress: (label) => `Puedes pulsar «${label}».`,
    undone: "Jugada deshecha.",
    scoreIs: (score) => `Puntos: ${formatNumber(score)}.`,
    noMoves: (left, bonus) =>
      `No hay jugadas. ${remaining(left, "estrella")}, bonus de ${formatNumber(bonus)}.`,
    passed: "Nivel superado.",

    // Endings
    gameOver: "¡Se acabó!",
    finished: "Tablero terminado",
    levelClear: "¡Nivel superado!",
    solved: "¡Resuelto!",
    notYet: "Esta vez no",
    dailyStars: (count) => `${count} de 3 estrellas`,
    countingStars: "Contando tus estrellas…",
    newGame: "Nuevo juego",
    playAgain: "Repetir",
    choices: {
      today: "Tablero de hoy",
      retry: "Repetir nivel",
      undo: "Deshacer",
      review: "Repasar",
      challenge: "Retar a un amigo",
      shareResult: "Compartir",
      watchRival: "Ver su partida",
      leave: "Volver",
      tryAgain: "Reintentar",
      goBack: "Seguir desde ahí",
      nextLevel: "Siguiente",
      nextPuzzle: "Otro acertijo",
      starMap: "Ver mapa",
      beginJourney: "Probar el Viaje",
    },
    ending: {
      shortBy: (level, points) => `A ${counted(points, "punto")} de superar el nivel ${level}`,
      newBest: "¡Nuevo récord!",
      rival: (ahead) =>
        ahead === 0
          ? "¡Empate!"
          : ahead > 0
            ? `¡Ganas por ${formatNumber(ahead)}!`
            : `Pierdes por ${formatNumber(-ahead)}`,
      counted: (score) => `Resultado del día: ${formatNumber(score)}`,
      notCounted: "Un intento con ayuda no cuenta.",
      onlyPracticeLeft: "Repetir este tablero es solo práctica.",
      rivalHadHelp: "Tu rival usó Deshacer, una pista o un reintento.",
      lostOnGoal: "No lograste el objetivo, así que pierdes.",
      bothMissedGoal: "Ninguno logró el objetivo, así que nadie gana.",
      wonOnGoal: "¡Ganas, porque solo tú lograste el objetivo!",
      outOfPops: "Te quedaste sin jugadas.",
      levelsPassed: (count) => plural(count, { one: "Nivel superado", other: "Niveles superados" }),
      bestBoard: "Mejor tablero",
      lastBoard: "Último tablero",
      biggestPop: "Mayor grupo",
      lastChance: "¡Última oportunidad!",
      offerItem: {
        hammer: (points) => `${pointsShort(points)}. ¿Usas el martillo?`,
        brush: (points) => `${pointsShort(points)}. ¿Usas el pincel?`,
        shuffle: (points) => `${pointsShort(points)}. ¿Usas la mezcla?`,
      },
      seeBoard: "Ver el tablero",
      noThanks: "No, gracias",
      allStars: "¡Las tres estrellas!",
      streak: (days) => plural(days, { one: "Día de racha", other: "Días de racha" }),
      nextBoard: "Para el próximo",
    },

    // The menu
    resume: "Seguir",
    rise: {
      paces: { calm: "Calma", rush: "Prisa" },
      about: {
        calm: "Una fila cada pocas jugadas. Sin reloj.",
        rush: "Contra el reloj. Basta un toque.",
      },
      endless: "Sin fin",
      clockWaits: "El reloj empieza con tu primera jugada.",
      rule: "Suben filas desde abajo. ¡Mantén las estrellas bajo la línea!",
      wave: (wave) => `Ola ${wave}`,
      rowIn: (count) =>
        plural(count, {
          one: `Próxima fila en ${count} jugada`,
          other: `Próxima fila en ${count} jugadas`,
        }),
      nextRow: (colours) => `Próxima fila: ${colours}`,
      rose: "Subió una fila.",
      room: (count) =>
        plural(count, { one: `Cabe ${count} fila más.`, other: `Caben ${count} filas más.` }),
      passedTheLine: "Una columna pasó la línea.",
      reached: (wave, pops) => `Ola ${wave} · jugadas: ${formatNumber(pops)}`,
      help: "Cinco estrellas o más dejan una nova. Las siguientes olas traen más colores o más velocidad. Calma y Prisa tienen sus propios récords.",
    },
    home: {
      about: {
        journey: "180 niveles por el cielo nocturno",
        rise: "Que no suban las estrellas",
        classic: "¿Hasta dónde llegas?",
        daily: "Igual para todos",
        puzzle: "No dejes ni una",
        free: "Con tus reglas",
      },
      newRun: "Empezar",
      journeyDone: "Viaje completado",
      dailyWaits: "Sin jugar",
      grade: (grade) => `Grado ${grade}`,
      rating: (rating) => `Destreza ${formatNumber(rating)}`,
      anySize: "A medida",
      more: "Más",
      latestBoards: "Tus últimos tableros clásicos",
      latestDays: "Tus últimos tableros diarios",
      trendSoon: "Juega algunos más para ver tu progreso.",
      trend: (count, now, before) =>
        `Promedio de los últimos ${count}: ${formatNumber(now)}. De los ${count} anteriores: ${formatNumber(before)}.`,
    },
    endTitle: "¿Terminar partida?",
    endWarning: (game) => `Si empiezas otra, termina esta partida: ${game}.`,
    keepPlaying: "Seguir jugando",
    endAndStart: "Terminar y empezar",
    otherGames: "Otras partidas",
    noOtherGames: "No hay más partidas guardadas.",
    done: "terminada",
    discard: "Borrar",
    discardAll: "Borrar todas",
    discardOne: (game) => `Esta partida se borra para siempre: ${game}. Tus récords se conservan.`,
    discardEvery: "Todas estas partidas se borran para siempre. Tus récords se conservan.",

    // The Journey, puzzles and their goals
    journey: {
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
        "Lira",
        "Osa Mayor",
        "Casiopea",
        "Cisne",
        "Dragón",
        "Osa Menor",
      ],
      skies: { zodiac: "Zodiaco", north: "Cielo del norte" },
      pictures: [
        "El carnero",
        "El toro",
        "Los gemelos",
        "El cangrejo",
        "El león",
        "La flor",
        "La balanza",
        "El escorpión",
        "El arco",
        "La cabra",
        "El cántaro",
        "El pez",
        "La lira",
        "La osa",
        "La corona",
        "El cisne",
        "El dragón",
        "La estrella polar",
      ],
      play: (level) => `Jugar nivel ${level}`,
      locked: "bloqueada",
      complete: "completa",
      starsOf: (stars, most) => `${stars} de ${most} estrellas`,
      opensAfter: (count, before) => `Supera ${levels(count)} más de ${before} para abrirla.`,
      opensNext: (count, next) => `Supera ${levels(count)} más para abrir ${next}.`,
      opensAtStars: (count) => `Gana ${counted(count, "estrella")} más para abrirla.`,
      opened: (name) => `¡Has abierto la constelación ${name}!`,
      brings: (piece) => `Novedad: ${piece}`,
      combines: "Las piezas juntas",
      later: "Más tarde",
      goal: "Objetivo",
      goals: {
        clear: "Vacía el tablero",
        score: (points) => `Suma ${formatNumber(points)}`,
        pop: (stars) => `Grupo de ${stars}`,
        colour: (colour) => `Quita las ${ofColour(colour)}`,
        stones: "Rompe las piedras",
        comets: "Baja los cometas",
        ice: "Derrite el hielo",
        showers: "Haz caer la lluvia",
        novas: (count) => `Estalla ${counted(count, "nova")}`,
        chain: (count) => `Cadena de ${count} novas`,
      },
      missing: {
        clear: (count) => remaining(count, "ficha"),
        score: pointsShort,
        pop: (count) => `Mayor grupo: ${count}`,
        colour: (count) => remaining(count, "estrella"),
        stones: (count) => remaining(count, "piedra"),
        comets: (count) => remaining(count, "cometa"),
        ice: (count) => `${stars(count)} en el hielo`,
        showers: (count) => `${stars(count)} en espera`,
        novas: (count) => remaining(count, "nova"),
        chain: (count) => `Mayor cadena: ${count}`,
      },
      met: "Logrado",
      popsLeft: (count) => plural(count, { one: "jugada", other: "jugadas" }),
      marks: (second, third) =>
        `Ganas una estrella con el objetivo, dos con ${formatNumber(second)} y tres con ${formatNumber(third)}`,
      playOn: "¡Logrado! Suma más y gana más estrellas.",
      hintLeads: "Esta jugada lleva al objetivo.",
      hintFindsNoWay: "Desde aquí no se ve cómo lograrlo.",
      takeBack: (count) => `Deshacer ${count} ${count === 1 ? "jugada" : "jugadas"}`,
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
        nova: "Explota junto a una nova y arrasará su alrededor.",
        prism: "Un prisma vale por cualquier color y une dos grupos.",
        ice: "Explota junto al hielo para liberar su estrella.",
        shower: "Las estrellas de las nubes caen si explotas debajo.",
        chain: "Una nova enciende la siguiente, que llega más lejos.",
        novapop: "Un grupo grande deja una nova.",
        both: "Dos objetivos: cumple ambos.",
      },
      shortOfStar: (points) => `${formatNumber(points)} más para ganar otra estrella`,
      hintCap: "Con pista, ganas dos estrellas o menos.",
      hintCostsRating: "Con pista, el acertijo cuenta como fallo para tu destreza.",
      ratingReasons: {
        hinted: "Una pista cuenta como fallo.",
        missed: "Una jugada del primer intento perdió el tablero.",
        repeated: "Solo cuenta el primer intento.",
        unrated: "Un acertijo de un enlace no puntúa.",
      },
      finished: (name) => `¡${name} ya brilla en tu cielo!`,
      finales: {
        zodiac: { title: "Todo el zodiaco", line: "¡Las doce constelaciones brillan en tu cielo!" },
        everyStar: {
          title: "Todas las estrellas",
          line: "¡Has ganado todas las estrellas del zodiaco!",
        },
        wholeSky: {
          title: "Todo el cielo",
          line: "¡Las dieciocho constelaciones brillan en tu cielo!",
        },
      },
      onward: "Continuar",
      losingMove: "La jugada marcada fue el fallo. Prueba otra.",
      lostAt: (move) => `Tras la jugada ${move}, ya no se podía vaciar el tablero.`,
      rating: "Destreza",
      levelsPassed: "Niveles",
      starsEarned: "Estrellas",
      constellationsFinished: "Constelaciones",
      puzzlesTried: "Jugados",
      puzzlesSolved: "Al primer intento",
      help: "Cada nivel tiene un objetivo y estrellas que ganar. Deshacer y reiniciar es gratis; con una pista ganas dos estrellas como máximo.",
      northHelp:
        "Algunos niveles tienen dos objetivos, y hay que cumplir los dos. Las estrellas que ganas abren el cielo del norte, que trae piezas nuevas.",
      piecesTitle: "Piezas",
      pieceHelp: {
        stone: "Se rompe si explotas un grupo a su lado.",
        rocket: "Explota un grupo a su lado y vacía su fila: 20 puntos por estrella.",
        comet: "Se va cuando llega abajo del todo.",
        nova: "Explota a su lado y arrasa su alrededor: 30 puntos por estrella. En una cadena, las siguientes llegan más lejos y valen más.",
        prism: "Vale por cualquier color y se va con el primer grupo vecino que explotes.",
        ice: "Su estrella no forma grupo hasta que explotes uno a su lado.",
        shower: "Sus estrellas esperan sobre una columna y caen cuando hay sitio.",
      },
      puzzleHelp:
        "Todos los acertijos tienen solución. Tu primer intento cambia tu destreza, que decide el siguiente grado.",
    },

    // The daily
    dailyNumber: (number) => `PopStar Diario #${number}`,
    dailyRules:
      "Termina para ganar una estrella y pasa las dos marcas de la barra para ganar las otras. Cuenta tu primer intento sin ayuda. Un día jugado con retraso no suma a la racha.",
    streak: (days) => `Racha: ${counted(days, "día")}`,
    earlierMonth: "Mes anterior",
    laterMonth: "Mes siguiente",

    // Free play, and pasting a board
    presets: { small: "Mini", classic: "Clásico", samegame: "SameGame", large: "Grande" },
    columns: "Columnas",
    rows: "Filas",
    colourNumber: "Colores",
    scoring: "Reglas",
    rules: { popstar: "PopStar", samegame: "SameGame" },
    seed: "Semilla (opcional)",
    clearable: "Siempre con solución",
    start: "Empezar",
    carryOn: (game) => `Seguir: ${game}`,
    seedIs: (seed) => `Semilla de la partida: ${seed}`,
    paste: "Pegar tablero",
    boardText: "Texto de un tablero, ID de Same Game o enlace de un reto",
    copyBoard: "Copiar tablero",
    play: "Jugar",
    askCoach: "Pedir consejo",
    cause: (why) => `${capitalised(why)}.`,
    readAs: (columns, rows, rules) => `${columns} × ${rows}, con las reglas de ${rules}`,
    nothingToPop: "Este tablero no tiene ningún grupo.",
    notes: {
      "skipped-text": (text) => `Se omitió el texto “${text}”.`,
      "read-as-empty": (mark) => `“${mark}” se leyó como casilla vacía.`,
      "read-as-colour": (mark) => `“${mark}” se leyó como un color.`,
      "read-as-stars": (text) =>
        `“${text}” se leyó como estrellas. Si es numeración o el tamaño del tablero, quítalo.`,
      recoloured: (mark) =>
        `“${mark}” recibió otro color, porque el suyo ya lo tiene otro símbolo.`,
      "blank-cells": () => "Las casillas en blanco se leyeron como vacías.",
      "rows-on-one-line": () => "La línea se leyó como varias filas.",
      pieces: () => "Los signos y las letras se leyeron como piezas.",
      "columns-closed": () => "Se quitaron las columnas vacías.",
    },

    // The review: lessons, the chart and replays
    coach: {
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
      noOwnLoss: "Ninguna jugada tuya perdió puntos.",
      hintsFellShort: (points) =>
        `Con más tiempo, el entrenador encontró ${formatNumber(points)} más de lo que te dieron sus pistas.`,
      hintedMove: (move) => `Jugada ${move}: pista del entrenador`,
      usesItems: (items) => `Usa: ${items.join(", ")}`,
    },
    reviewing: "Buscando mejores jugadas…",
    chart: "El mejor resultado encontrado que aún podías lograr tras cada jugada",
    yourScore: (score, best) => `Tú ${formatNumber(score)} · Entrenador ${formatNumber(best)}`,
    costliest: "Dónde perdiste más",
    flawless: "No se encontró nada mejor. ¡Bien jugado!",
    moveCost: (move, cost) =>
      cost > 0 ? `Jugada ${move}: −${formatNumber(cost)}` : `Jugada ${move}: no se vio otra mejor`,
    anyMove: "Ir a jugada",
    showMove: "Ver",
    legend: "Línea continua: el entrenador. Punteada: tú.",
    moveOf: (move, moves) => `Jugada ${move} de ${moves}`,
    replayOver: "Sin más jugadas",
    nextMove: (star) => `Siguiente: ${star}`,
    yourMove: (star) => `La tuya: ${star}`,
    lineEnds: (score) => `Acaba en ${formatNumber(score)}`,
    stepBack: "Retroceder",
    stepOn: "Avanzar",
    watch: "Reproducir",
    pause: "Pausa",
    playFromHere: "Practicar",

    // Sharing
    share: "Compartir",
    copy: "Copiar",
    copied: "Copiado",
    copyByHand: "Selecciona este texto y cópialo.",
    dare: (score) =>
      `Hice ${counted(score, "punto")} en este tablero de PopStar. ¿Puedes superarme?`,
    dareAssisted: (score) =>
      `Hice ${counted(score, "punto")} en este tablero de PopStar, con algo de ayuda. ¿Puedes superarme?`,
    tryIt: "Prueba este tablero de PopStar.",
    pasteIt: "Pega esto en Juego libre, Más, Pegar tablero:",

    maker: {
      title: "Crear nivel",
      board:
        "Tablero. Muévete con las flechas, pinta con Enter, dibuja con Mayús y una flecha, pinta un color con 1 a 7 y borra con Supr.",
      paintWith: "Pintar con",
      eraser: "Borrador",
      gapsClose: "Las columnas vacías se cierran al empezar.",
      undo: "Deshacer",
      redo: "Rehacer",
      random: "Azar",
      size: "Tamaño",
      name: "Nombre",
      new: "Nuevo",
      tryIt: "Probar",
      save: "Guardar",
      less: (what) => `${what}: menos`,
      more: (what) => `${what}: más`,
      pictureSize: "Tamaño de la imagen",
      standings: {
        blank: "Pinta unas estrellas",
        flawed: "Aún falta algo",
        won: "¡Se puede ganar!",
        lost: "No se puede ganar",
        open: "No se sabe",
      },
      howToPaint: "Elige un color y dibuja en el tablero.",
      fillAtRandom: "Llenar al azar",
      nothingToDo: (goal) => `Pinta algo para el objetivo “${goal}”.`,
      notDecided: "El entrenador no halló cómo, pero quizá se pueda.",
      noCoach: "No se pudo cargar el entrenador.",
      difficulty: { easy: "Fácil", medium: "Normal", hard: "Difícil", expert: "Muy difícil" },
      winsInTen: (wins) => `Jugando sin pensar mucho se gana ${wins} de cada 10 veces.`,
      mostlyWins: "Jugando sin pensar mucho casi siempre se gana.",
      hardlyWins: "Jugando sin pensar mucho casi nunca se gana.",
      obstacles: {
        noMove: "No hay ningún grupo.",
        loneStar: (colour) => `La única estrella de color ${colour} no puede irse.`,
        tooFewStars: "Ningún color tiene tantas estrellas.",
        tooFewPops: "Hay muy pocas jugadas.",
        tooFewPoints: "El tablero no da tantos puntos.",
        tooFewNovas: "Nunca habrá suficientes novas.",
        everyLine: "El entrenador lo probó todo.",
      },
      wishes: { winnable: "Hacer que se pueda ganar", harder: "Más difícil", easier: "Más fácil" },
      watch: "Ver",
      searching: "Buscando un pequeño cambio…",
      missed: {
        winnable: "No se halló un cambio pequeño que sirva.",
        harder: "No se halló un cambio pequeño que lo complique.",
        easier: "No se halló un cambio pequeño que lo facilite.",
      },
      tryAnotherGoal: "Prueba otro objetivo.",
      tryMoreStars: "Prueba más estrellas o colores.",
      cellsChanged: (count) =>
        `${count} ${count === 1 ? "casilla cambiada" : "casillas cambiadas"}.`,
      noLimit: "sin límite",
      limit: (pops) => `${pops} ${pops === 1 ? "jugada" : "jugadas"}`,
      limitChanged: (before, after) => `Ahora ${after} (antes ${before}).`,
      secondGoal: "Segundo objetivo",
      noSecondGoal: "Ninguno",
      figures: { points: "Puntos", stars: "Estrellas de una vez", colour: "Color", novas: "Novas" },
      rules: "Reglas",
      pops: "Jugadas",
      anyPops: "Jugadas sin límite",
      limitPops: "Limitar las jugadas",
      noNovas: "Sin novas nuevas",
      leaveNovas: "Un grupo grande deja una nova",
      levelTitle: "Título",
      tip: "Un consejo para quien juegue",
      coachSetsMarks: "El entrenador elige los puntos de las estrellas",
      marks: { second: "Puntos para dos estrellas", third: "Puntos para tres estrellas" },
      aboutMarks:
        "El objetivo da una estrella. Si cambias el nivel, el entrenador vuelve a elegir.",
      startFrom: "Empezar con",
      sources: {
        blank: "Tablero vacío",
        random: "Tablero al azar",
        picture: "Una imagen",
        open: "La partida abierta",
      },
      aboutSources: "Deshacer recupera tu nivel. La imagen no sale de este dispositivo.",
      notAPicture: "Este navegador no puede leer ese archivo como imagen.",
      edit: "Editar",
      openPack: "Abrir el paquete",
    },

    packs: {
      about: "Tus niveles y los de tus amigos",
      invitation:
        "Pinta un tablero, deja que el entrenador compruebe que se puede ganar y envíaselo a un amigo.",
      make: "Crear un nivel",
      open: "Abrir un pack",
      drafts: "Sin terminar",
      goOn: "Termina tu nivel",
      toPlay: "Packs para jugar",
      own: "Tus packs",
      openGame: "La partida abierta",
      copyToMaker: "Crear un nivel a partir de aquí",
      untitled: "Niveles nuevos",
      untitledLevel: "Nivel sin título",
      levels: (count) => counted(count, "nivel", "niveles"),
      by: (author) => `de ${author}`,
      yours: "Tu pack",
      contents: "Los niveles",
      finished: "¡Todos los niveles superados!",
      gone: "Este pack se ha borrado.",
      whichPack: "¿En qué pack?",
      newPack: "Un pack nuevo",
      title: "Título",
      author: "Autor",
      add: "Añadir un nivel",
      up: "Subir",
      down: "Bajar",
      moved: (level) => `Ahora es el nivel ${level}.`,
      editCopy: "Editar una copia",
      delete: "Borrar",
      deletePack: "Borrar este pack",
      deleteWarning: (name) => `«${name}» se borrará para siempre.`,
      send: "Enviar a un amigo",
      saveFile: "Guardar como archivo",
      notAllWinnable: "Puede que tu amigo no pueda ganar estos:",
      allWinnable: "Todos los niveles se pueden ganar.",
      verdicts: {
        checking: "Comprobando…",
        won: "Se puede ganar",
        lost: "No se puede ganar",
        unknown: "Aún sin solución",
      },
      sendAnyway: "Enviar de todos modos",
      longLink:
        "El enlace de este pack es largo y algunas apps lo cortan. Un archivo siempre llega entero.",
      sendLink: "Enviar el enlace",
      tryPack: (title) => `¿Puedes ganar «${title}» en PopStar?`,
      tryLevels: "¿Puedes ganar estos niveles de PopStar?",
      pasteIt: "Pega esto en Packs, Abrir un pack:",
      pasteHere: "Pega el enlace o el texto de un pack",
      openPasted: "Abrir",
      chooseFile: "Elegir un archivo",
      noPack: "Aquí no hay ningún pack. El enlace de un pack contiene «#pack=».",
      updated: "Pack actualizado. Conservas tus estrellas.",
      replaceTitle: "¿Una versión nueva?",
      replaceWarning: (title) =>
        `Ya tienes «${title}». Este pack puede sustituirlo. Conservas tus estrellas en los niveles que no cambian.`,
      keepBoth: "Conservar ambos",
      replace: "Sustituir",
    },

    // Records
    records: "Récords",
    boardsPlayed: "Tableros jugados",
    perfectClears: "Tableros vaciados",
    biggestPop: "Mayor grupo",
    noRecords: "Termina un tablero para lograr tu primer récord.",
    bestRuns: "Juegos clásicos",
    bestBoards: "Tableros clásicos",
    pasted: "Pegados",
    colourCount: (count) => counted(Number(count), "color", "colores"),
    assisted: "con ayuda",
    levelColumn: "Nivel",
    dateColumn: "Fecha",

    // How to play
    howToPlay: "Cómo jugar",
    howToJoin: "Explota lo que hay entre dos grupos y se unirán.",
    howToSave: "Guarda el color más común para el final. Explota los demás desde arriba.",
    moreHelp: "Niveles, objetos y teclas",
    help: {
      pop: "Toca dos o más estrellas juntas del mismo color. Toca otra vez para explotarlas.",
      size: "Cuantas más, mejor: 2 estrellas dan 20 puntos; 5 dan 125; 10 dan 500.",
      bonus: `Si se acaban los grupos y quedan menos de diez estrellas, hay bonus: ${formatNumber(2000)} si no queda ninguna.`,
      levels: "Alcanza la meta al final de cada tablero para seguir. Tus puntos se acumulan.",
      hammer: "Quita una estrella. Se gana al explotar de 8 a 13.",
      brush: "Pinta una estrella. Se gana al explotar 14 o más.",
      shuffle: "Mezcla las estrellas. Se gana al dejar 5 o menos.",
      assisted:
        "Si deshaces, pides una pista o reintentas, la partida es con ayuda. Sus récords van aparte.",
    },
    keyboard: "Teclado",
    keys: {
      move: "Moverse",
      pop: "Elegir y explotar",
      jump: "Grupo siguiente o anterior",
      undo: "Deshacer o rehacer",
      items: "Martillo, pincel, mezcla",
      escape: "Soltar o abrir el menú",
    },

    // Settings
    settings: "Ajustes",
    sound: "Sonido",
    vibration: "Vibración",
    oneTap: "Explotar al tocar",
    seeAhead: "Vista previa",
    seeAheadHelp: "Al elegir un grupo, muestra dónde caerán las estrellas.",
    reducedMotion: "Menos movimiento",
    language: "Idioma",
    automatic: "Automático",
    theme: "Tema",
    themes: { night: "Noche", day: "Día", contrast: "Alto contraste" },

    // Backup, and installing the game
    exportAll: "Exportar",
    importAll: "Importar",
    imported: "Datos importados. Ningún récord bajó.",
    backup: {
      title: "Copia de seguridad",
      about:
        "Tus partidas y récords se quedan en este navegador, que podría borrarlos. Guarda una copia o llévalos a otro navegador, con un archivo o copiando y pegando.",
      copyData: "Copiar datos",
      pasteData: "Pegar datos",
      bringTitle: "Trae tus partidas",
      howToBring: (settings, copyData) =>
        `Donde jugabas antes, abre ${settings} y toca “${copyData}”. Luego vuelve aquí.`,
      paste: "Pegar",
      pasteHere: "O pégalos en este cuadro",
      pasteByHand: "Este navegador no deja leer el portapapeles. Pega tú los datos en el cuadro.",
      aboutHosted:
        "Este sitio guarda tus partidas y récords. También puedes llevarte una copia, con un archivo o copiando y pegando.",
      aboutUnkept: "Aquí no se guarda nada. Exporta tus partidas y récords antes de salir.",
      clearedSoon:
        "Este navegador borra los datos de un sitio tras siete días sin visitarlo. Instala el juego o haz una copia de seguridad.",
      erase: "Borrar mis datos",
      eraseHostedWarning:
        "Esto borra para siempre tus partidas, estrellas, récords y ajustes en este sitio.",
      eraseWarning:
        "Esto borra para siempre tus partidas, estrellas, récords y ajustes de este navegador.",
      eraseAll: "Borrar todo",
      erased: "Tus datos se borraron.",
    },
    install: {
      offer: "¿Quieres PopStar como app? Funciona sin conexión.",
      install: "Instalar",
      showHow: "Ver cómo",
      homeScreenTitle: "Añadir a pantalla de inicio",
      steps: {
        copy: "Tus partidas y récords no pasan solos, así que cópialos primero.",
        add: "Abre el menú Compartir del navegador y elige “Añadir a pantalla de inicio” o “Agregar a Inicio”.",
        bring: (bring) => `Abre PopStar desde allí y toca “${bring}”.`,
      },
      leftInBrowser: "¿Ya jugabas? Tus partidas siguen en el navegador.",
      bring: "Traerlas",
    },

    // Notices and failures
    retry: "Reintentar",
    update: "Actualizar",
    reload: "Recargar",
    tryReload: "Prueba otra vez o recarga la página.",
    newerData:
      "Hay datos guardados de una versión más nueva. Actualiza antes de seguir, o quizá no se guarden tus resultados.",
    updateReady: "Hay una versión nueva.",
    gameIsKept: "No perderás tu partida.",
    cannotLoad: "No se pudo cargar el juego. Revisa tu conexión.",
    missingFile: (file) => `No se pudo cargar el juego: falta el archivo ${file}.`,
    tooOld: "Este navegador es muy antiguo para el juego. Actualízalo o usa otro.",
    noWasm:
      "El juego necesita WebAssembly, que aquí está desactivado, quizá por el modo de aislamiento (o modo hermético).",
    wasmBlocked:
      "Esta página bloquea WebAssembly. Su política de seguridad necesita 'wasm-unsafe-eval'.",
    crashed: "El juego se detuvo dos veces. Tu última jugada está guardada.",
    cannotSave: "Este navegador no guardará tu partida. Puedes seguir jugando.",
    noSound: "No se pudo activar el sonido.",
    damagedData: "Algunos datos guardados estaban dañados. Se conservó todo lo que se pudo leer.",
    badLink: (why) => `No se puede abrir el enlace: ${why}.`,
    badAttribute: (why) => `No se puede crear esa partida: ${why}.`,
    failed: (why) => `No funcionó: ${why}.`,
    problems: {
      damaged: () => "el contenido está dañado o incompleto",
      newer: () => "el contenido es de una versión más nueva de PopStar",
      foreign: () => "no son datos de PopStar",
      "too-long": ([limit = "1"]) => `el contenido supera el límite de ${limit} MiB`,
      "text-too-long": () => "el texto supera el límite de 1 MiB",
      "bad-pack": ([fault, level, field, a, b, c]) => {
        const faults: Record<string, string> = {
          "not-json": `no es JSON válido (línea ${a}, columna ${b})`,
          missing: "falta",
          unknown: "no se conoce",
          "wrong-type": `tipo incorrecto (se espera: ${a})`,
          "not-one-of": `solo se admite ${a}`,
          "out-of-range": `debe ser un entero de ${a} a ${b}`,
          "too-long": `el máximo es de ${a} caracteres`,
          "too-many": `el máximo es de ${a} elementos`,
          empty: "está vacío",
          "no-star": "no hay ninguna estrella",
          repeated: "está repetido",
          "out-of-order": "deben ser dos puntuaciones, la menor primero",
          "too-large": `el máximo es ${a} × ${a}`,
          "ragged-row": `la fila ${a} mide ${b} en vez de ${c}`,
          "bad-cell": `no se conoce «${c}» en la fila ${a}, columna ${b}`,
          floating: `no hay nada bajo la fila ${a}, columna ${b}`,
        };
        const place =
          (level ? `en el nivel ${level}` : "en el pack") + (field && `, campo «${field}»`);
        return `${place}: ${faults[fault] ?? faults.unknown}`;
      },
      "no-room": () => "al navegador no le queda espacio",
      "no-coach": ([file]) => `no se pudo cargar el entrenador${since(file)}`,
      load: ([file]) => `no se pudo cargar una parte del juego${since(file)}`,
      "not-allowed": () => "eso no se puede hacer ahora",
      "bad-argument": ([name, given]) => `${name} no puede ser “${given}”`,
      "no-stars": () => "no hay estrellas en el texto",
      "bad-cell": ([row, column, text]) =>
        `no se entiende “${text}” en la fila ${row}, columna ${column}; usa un carácter por estrella y “.” para una casilla vacía`,
      "ragged-row": ([row, found, expected]) =>
        `la fila ${row} tiene ${counted(Number(found), "casilla")} en vez de ${expected}`,
      "floating-star": ([row, column]) =>
        `la estrella de la fila ${row}, columna ${column}, no tiene nada debajo`,
      "too-many-colours": ([found, limit]) => `hay ${found} colores y el máximo es ${limit}`,
      "too-large": ([limit]) => `hay demasiado texto para un tablero de hasta ${limit} × ${limit}`,
      "too-wide": ([found, limit]) => `hay ${found} columnas y el máximo es ${limit}`,
      "too-tall": ([found, limit]) => `hay ${found} filas y el máximo es ${limit}`,
      "several-boards": ([count]) =>
        `hay ${count} tableros; pega solo uno, sin líneas en blanco entre las filas`,
      "numbered-board": () => "las filas o columnas están numeradas; quita esos números",
      "json-object": () => "es un objeto JSON; pega solo el tablero",
      "no-random": () => "no hay números al azar disponibles; indica una semilla",
      "unclosed-bracket": () => "hay un corchete sin cerrar; quizá el texto esté incompleto",
      "tatham-seed": () => "es una semilla de Same Game; copia en su lugar el ID de la partida",
      "tatham-cell-count": ([expected, found]) =>
        `el ID de la partida tiene ${counted(Number(found), "casilla")} en vez de ${expected}`,
    },

    // The build writes these into the site's page and its manifest
    page: {
      needsScript: "PopStar necesita JavaScript.",
      cannotLoad: "No se pudo cargar el juego.",
      retry: "Reintentar",
      description:
        "Explota grupos de estrellas y despeja el cielo. Gratis, sin anuncios ni cuenta, y funciona sin conexión.",
      dailyShortcut: "Tablero de hoy",
    },
  };
}
