import type { Pack, Strings } from "../en/index.ts";
import { LATIN_LOGO } from "../logos.ts";
import { coloured, counted, formatNumber, ofColour, remaining } from "./numbers.ts";
import { obstacles } from "./page.ts";
import screens from "./screens.ts";
import { show } from "./show.ts";

function stars(count: number): string {
  return counted(count, "estrella");
}

function since(missingFile: string | undefined): string {
  return missingFile ? ` porque falta el archivo ${missingFile}` : "";
}

const strings: Strings = {
  number: formatNumber,
  show,
  logo: LATIN_LOGO,
  title: "PopStar",
  modes: {
    classic: "Clásico",
    daily: "Diario",
    free: "Juego libre",
    challenge: "Reto",
    journey: "Viaje",
    puzzle: "Acertijos",
  },
  practice: "Práctica",
  replay: "Repetición",
  level: (level) => `Nivel ${level}`,
  grade: (grade) => `Acertijo · Grado ${grade}`,
  score: "Puntos",
  best: (score) => `Récord ${formatNumber(score)}`,
  bestAssisted: (score) => `Récord con ayuda ${formatNumber(score)}`,
  target: (score) => `Meta ${formatNumber(score)}`,
  toBeat: (score) => `Supera ${formatNumber(score)}`,
  toBeatAssisted: (score) => `Supera ${formatNumber(score)} (con ayuda)`,
  targetReached: "¡Meta alcanzada!",

  menu: "Menú",
  close: "Cerrar",
  back: "Volver",
  cancel: "Cancelar",
  mute: "Silenciar",
  undo: "Deshacer",
  redo: "Rehacer",
  hint: "Pista",
  zoom: "Zoom",
  items: { hammer: "Martillo", brush: "Pincel", shuffle: "Mezcla" },
  held: (item, count) => `${item}, tienes ${count}`,
  earned: (item) => `¡${item} extra!`,
  itemNotes: {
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
  pickForHammer: "Elige qué estrella quitar",
  pickForBrush: "Elige un color y una estrella",

  firstCue: "Toca y vuelve a tocar",
  firstCueOneTap: "Toca un grupo",
  offerOneTap: "¿Explotar al tocar?",
  yes: "Sí",
  preview: (count, points) => `${stars(count)} · ${formatNumber(points)}`,
  starsLeft: (count) => remaining(count, "estrella"),
  bonus: (points) => `Bonus ${formatNumber(points)}`,
  toBonus: (count) => `${count} más para el bonus`,
  perfect: "¡Perfecto!",
  praise: ["¡Bien!", "¡Genial!", "¡Increíble!", "¡Fantástico!"],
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
  },
  hintAgain: "Otra vez para ver más",
  lastBoard: (score) => `Anterior ${formatNumber(score)}`,
  review: "Repasar",

  gameOver: "¡Se acabó!",
  finished: "Tablero terminado",
  levelClear: "¡Nivel superado!",
  solved: "¡Resuelto!",
  notYet: "Esta vez no",
  dailyStars: (count) => `${count} de 3 estrellas`,
  todayWaits: "Este tablero es de otro día.",
  tips: { helpCost: "Con ayuda, los récords van aparte" },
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

  board:
    "Tablero. Muévete con las flechas, elige y explota con Enter, y salta entre grupos con N y P.",
  // Sentences inflect these with `ofColour` and `coloured`.
  colours: ["rojo", "verde", "azul", "amarillo", "morado", "naranja", "blanco"],
  place: (column, row) => `columna ${column}, fila ${row}`,
  groupCell: (colour, size, place) => `${colour}, grupo de ${size}, ${place}`,
  loneCell: (colour, place) => `${colour}, sin grupo, ${place}`,
  emptyCell: (place) => `vacío, ${place}`,
  pieces: { stone: "Piedra", rocket: "Cohete", comet: "Cometa" },
  pieceCell: (piece, place) => `${piece}, ${place}`,
  effects: { stones: "Piedra rota.", rockets: "Cohete lanzado.", comets: "El cometa llegó abajo." },
  popped: (count, points) => `Explotaste ${stars(count)}: ${counted(points, "punto")}.`,
  used: (item) => `Objeto usado: ${item}.`,
  undone: "Jugada deshecha.",
  scoreIs: (score) => `Puntos: ${formatNumber(score)}.`,
  noMoves: (left, bonus) =>
    `No hay jugadas. ${remaining(left, "estrella")}, bonus de ${formatNumber(bonus)}.`,
  passed: "Nivel superado.",

  retry: "Reintentar",
  update: "Actualizar",
  reload: "Recargar",
  tryReload: "Prueba otra vez o recarga la página.",
  newerData:
    "Hay datos guardados de una versión más nueva. Actualiza antes de seguir, o quizá no se guarden tus resultados.",
  updateReady: "Hay una versión nueva. No perderás tu partida.",
  cannotLoad: "No se pudo cargar el juego. Revisa tu conexión.",
  missingFile: (file) => `No se pudo cargar el juego: falta el archivo ${file}.`,
  ...obstacles,
  wasmBlocked:
    "Esta página bloquea WebAssembly. Su política de seguridad necesita 'wasm-unsafe-eval'.",
  crashed: "El juego se detuvo dos veces. Tu última jugada está guardada.",
  cannotSave: "Este navegador no guardará tu partida. Puedes seguir jugando.",
  noSound: "No se pudo activar el sonido.",
  setAside: (why) => `Se apartaron algunos datos guardados, sin cambiarlos: ${why}.`,
  badLink: (why) => `No se puede abrir el enlace: ${why}.`,
  badAttribute: (why) => `No se puede crear esa partida: ${why}.`,
  failed: (why) => `No funcionó: ${why}.`,
  problems: {
    damaged: () => "el contenido está dañado o incompleto",
    newer: () => "el contenido es de una versión más nueva de PopStar",
    foreign: () => "no son datos de PopStar",
    "too-long": () => "el contenido supera el límite de 1 MiB",
    "text-too-long": () => "el texto supera el límite de 1 MiB",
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
};

const pack: Pack = { strings, loadScreens: async () => ({ default: screens }) };
export default pack;
