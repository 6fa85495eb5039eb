export type Mode = "classic" | "daily" | "free" | "challenge";
export type RulesName = "popstar" | "samegame";
export type Status = "playing" | "level-passed" | "over";
export type Item = "hammer" | "brush" | "shuffle";
/** Counted from 0 at the bottom left. */
export type Cell = [column: number, row: number];

export interface GameOptions {
  /** By default, the mode that the other options call for, else `classic`. */
  mode?: Mode;
  seed?: string;
  rules?: RulesName;
  /** Board text. */
  board?: string;
  width?: number;
  height?: number;
  colours?: number;
  clearable?: boolean;
  /** `YYYY-MM-DD`; today by default. */
  date?: string;
  /** A challenge link, or its fragment. */
  link?: string;
}

export interface State {
  mode: Mode;
  rules: RulesName;
  /** Rows, top first: `1`–`7` a colour, `.` empty. */
  board: string[];
  selection: Cell[];
  /** What popping the selection would score. */
  selectionPoints: number;
  score: number;
  /** The part of `score` that was made on this board. */
  boardScore: number;
  status: Status;
  starsLeft: number;
  /** What the stars left pay, or would pay if the board were dead. */
  bonus: number;
  /** How many were made on this board. */
  moves: number;
  canUndo: boolean;
  canRedo: boolean;
  assisted: boolean;
  level?: number;
  target?: number;
  items?: Record<Item, number>;
  seed?: string;
  date?: string;
  /** The score to beat in a challenge. */
  rivalScore?: number;
}

export interface MoveReport {
  kind: "pop" | Item;
  /** The stars that went. */
  cells: Cell[];
  points: number;
  /** 0 for none, then Good, Cool, Awesome and Fantastic. */
  praise: number;
  earned: Item[];
}

export interface Turn {
  board: string[];
  /** The points made on this board before the move. */
  points: number;
  /** `undefined` for the position after the last move. */
  move: MoveReport | undefined;
}

export type Cue =
  | { kind: "select"; stars: number }
  | { kind: "burst" | "sweep"; x: number; y: number; colour: number; step: number; points: number }
  | { kind: "praise"; rank: number }
  | { kind: "use" | "earn"; item: Item }
  | { kind: "bonus"; points: number; perfect: boolean }
  | { kind: "land" | "undo" | "target" | "deal" };

export type Phase = "dealing" | "playing" | "sweeping" | "ended";

export interface Frame {
  /**
   * Eight numbers a star: x, y, colour, width, height, glow, column, row.
   * Places and sizes are in cells. A star that has been popped has column and row -1.
   */
  sprites: Float32Array;
  cues: Cue[];
  /** Whether a later frame would differ. */
  busy: boolean;
  phase: Phase;
  /** The score on show, which rolls up to the real one. */
  score: number;
  /** On a dead board, the stars swept so far and the bonus that they leave. */
  countdown?: { swept: number; bonus: number };
}

export interface BoardReading {
  board: string[];
  /** Set if the text calls for certain rules. */
  rules?: RulesName;
  /** Each judgement that was made in reading. */
  notes: { code: string; facts: string[] }[];
}

export interface RecordEntry {
  list: string;
  assisted: boolean;
  score: number;
  level: number;
  date: string;
}

export interface RecordsState {
  boardsPlayed: number;
  perfectClears: number;
  biggestPop: number;
  /** Best first. */
  entries: RecordEntry[];
}

export interface DayResult {
  date: string;
  score: number;
  par?: number;
  stars?: number;
}

export interface ExportContents {
  settings: [name: string, value: string][];
  /** The most recently played first. */
  games: [id: string, save: string][];
  records: string;
  daily: string;
}
