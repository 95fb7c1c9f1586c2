// What passes between the page and web/binding. A number that can pass 2^53 travels as a string.
import type { JugsPuzzle } from "../puzzle";

/** Files, each by its path with "/" before it. */
export type Files = Record<`/${string}`, Uint8Array | string>;

/** The command's options of these names. One that is empty is not given. */
export type LevelOptions = Record<"goal" | "have" | "spent" | "as" | "assume", string>;
export type ProjectCall = Files & LevelOptions & Record<"legend" | "rules", string>;

/** `level` is as `--level`, or empty for the whole file. */
export type LevelName = Record<"path" | "level", string>;
export type LevelCall = ProjectCall & LevelName & { oneOfMany: string; seconds?: string };

/** Files and folders as the command takes them, a line each. */
type Paths = Record<"paths", string>;

/**
 * In a maze, a walker's digit and a Direction for each move; barred moves are passed over. In a game,
 * an Input for each.
 */
type Moves = Record<"moves", string>;

/** What the page says of the route in a picture. */
type Caption = Record<"caption", string> & Record<"language", Language>;

export interface Calls {
  file_identity: { given: Files & { path: string }; result: Identity };
  files_levels: { given: ProjectCall & Paths; result: Level[] };
  /** `kept` are the kinds that have a choice, with a tab between kinds and a line for a selector. */
  files_kinds: { given: ProjectCall & Paths & { kept: string }; result: ThingKind[] };
  tile_table: { given: Record<string, never>; result: TileKind[] };
  maze_read: { given: LevelCall; result: Reading };
  maze_solve: { given: LevelCall; result: MazeAnswer };
  maze_waves: { given: LevelCall; result: Waves };
  maze_check: { given: LevelCall; result: Check };
  maze_walk: { given: LevelCall & Moves; result: Playback };
  /** Null unless it is proved that the walk can no longer win. */
  maze_stuck: { given: LevelCall & Moves; result: Stuck | null };
  /** The moves are a win's or a trap's, or none where there is no win. */
  maze_svg: { given: LevelCall & Moves & Caption; result: string };
  /** The mean nanoseconds of one search for the length, for the benchmark. */
  maze_time: { given: LevelCall; result: number };
  game_solve: { given: LevelCall; result: GameAnswer & GameCheck };
  game_solve_after: { given: LevelCall & Moves; result: GameAnswer };
  game_check: { given: LevelCall; result: GameCheck };
  /** With `last`, only the board that the moves lead to is sent. */
  game_play: { given: LevelCall & Moves & { last?: string }; result: Film };
  game_svg: { given: LevelCall & Moves & Caption; result: string };
  jugs_solve: { given: JugsPuzzle; result: JugsAnswer };
}

export type Language = "en" | "ko";
/** Words of the command's, in each language. */
export type Message = Record<Language, string>;

export interface Request {
  call: keyof Calls;
  arguments: Partial<Record<string, string | Uint8Array>>;
}

export type Reply =
  { json: string; bloated: boolean } | { progress: Progress } | { failure: Failure };

/** `limit`: memory ran out. `broken`: the WebAssembly did not load, or has a fault. */
export type Failure = "limit" | "broken";

export interface Progress {
  states: number;
  lowerBound: number;
}

/** An error or a warning. Lines and columns count from 1; 0 is "not known". */
export interface Remark {
  /** A field of the puzzle, or a dropped file. */
  field: string;
  line: number;
  column: number;
  message: Message;
  /** What `--assume` could settle it with, such as "lists=all". */
  readings: string[];
}

export interface Identity {
  /**
   * `prose` is text that does not look like a maze, `levels` a file of an editor or of Sokoban,
   * `rules` a game with no levels, and `part` a file that levels refer to.
   */
  kind: "maze" | "prose" | "pack" | "levels" | "game" | "rules" | "legend" | "part" | "broken";
  fault?: Remark;
  /** Unless it is an editor's. */
  text?: string;
}

export interface Level extends LevelName {
  /** The path of the game that it is played by, or empty for a maze. */
  rules: string;
  /** Whether it is fit to be solved. */
  isRead: boolean;
}

/** row * columns + column. */
export type Cell = number;
export type Direction = "U" | "D" | "L" | "R";

/** What a cell is: a role of the tile table, and what follows the colon in "key:red". */
export interface Kind {
  role: string;
  name: string;
  /** What else the cell holds, other than floor. */
  under?: Kind;
}

/** A row of the tile table. */
export interface TileKind {
  role: string;
  /** Empty where the character depends on the name. */
  glyph: string;
  parameter: "none" | "name" | "condition";
  noun: Message;
}

/** A kind of thing in dropped files, as the legend's rule that selects it. */
export interface ThingKind {
  /** Lines of TOML. */
  selectors: string[];
  /** The selectors of other kinds, whose things it would select too. */
  exceptions: string[][];
  count: number;
  /** The roles that its things have without a choice, as "key:red", or "" for none. */
  given: string[];
  /** Whether some of those are from a legend, and whether some level lacks it. */
  isWritten: boolean;
  isOptional: boolean;
  guess?: Kind;
}

export interface Reading {
  /** A character for each cell, which `kinds` explains. */
  rows: string[];
  kinds: Record<string, Kind>;
  /** As `--goal` takes it. */
  goal: string;
  /** The names of keys; `have` repeats one for each that is held. */
  have: string[];
  spent: string[];
  warnings: Remark[];
  /** Whether every move can be undone, so that nobody can get stuck. */
  plainRules: boolean;
  description: Message;
  /** The path of the legend, or empty. */
  legend: string;
  /** An editor names a place by x and y, from these. */
  fromEditor: boolean;
  firstRow: number;
  firstColumn: number;
  unmatched: { count: number; what: Message; place: Message }[];
  unmatchedCells: Cell[];
}

/** A state, less the places of the walkers. */
export interface Stage {
  hand: { name: string; count: number }[];
  /** Keys that are taken, doors that are open, and ground that has changed. */
  used: Cell[];
  holes: Cell[];
  crates: Cell[];
}

export interface Step {
  walker: number;
  move: Direction;
  from: Cell;
  /** The cell that acts on the walker, such as a teleport, a button or the end of a slide. */
  entered: Cell;
  to: Cell;
  /** After the move, as an index into Playback.stages. */
  stage: number;
}

export interface Playback {
  starts: Cell[];
  steps: Step[];
  /** The first is the start's. */
  stages: Stage[];
  /** `end` counts the moves up to the leg's last. */
  legs: { end: number; words: Message }[];
  wins: boolean;
}

/** The route of a stopped search is the best win that is known, if any is. */
export type MazeAnswer = { route: Playback; goal: string } & (
  | { outcome: "solved"; length: number }
  | { outcome: "unsolvable"; reason: Message }
  | { outcome: "stopped"; lowerBound: number }
);

export interface Finding {
  kind: string;
  severity: "fault" | "note" | "allowed";
  words: Message;
  cell?: Cell;
  /** Of a soft-lock: the way into it. */
  trap?: Playback;
}

/** A row of the table of levels. */
export interface Summary {
  verdict: "fine" | "unknown" | "fault";
  outcome: MazeAnswer["outcome"];
  /** Of a stopped search, the lower bound. */
  length: number;
  warnings: Remark[];
  findings: Finding[];
}

export interface Check extends Summary {
  /** Whether every question was answered, and whether the one about soft-locks was. */
  isComplete: boolean;
  knowsTraps: boolean;
}

export type Input = Direction | "X";

export interface GameAnswer {
  outcome: MazeAnswer["outcome"];
  /** Of a stopped search, the lower bound. */
  length: number;
  /** A shortest win. Of a stopped search, the best win that is known, if any is. */
  inputs: string;
  /** Whether it was stopped by its seconds, and not by memory. */
  isOutOfTime: boolean;
}

export interface GameFinding extends Finding {
  /** The way into the soft-lock, or the win that never fires the rule on that line. */
  inputs?: string;
  line?: number;
}

export interface GameCheck extends Check {
  findings: GameFinding[];
}

export interface GameObject {
  name: string;
  /** As CSS writes them. */
  colours: string[];
  /** Rows of digits, which index the colours. With no rows it is a square of the first. */
  sprite: string[];
  isPlayer: boolean;
}

/** The boards along a play. */
export interface Film {
  title: string;
  background: string;
  hasAction: boolean;
  objects: GameObject[];
  width: number;
  height: number;
  /** Indices into `objects`, from the one that is drawn first. */
  stacks: Record<number, number[]>;
  /** The board after so many moves, as indices into `stacks`. A very long play lacks some. */
  frames: { played: number; cells: number[] }[];
  wins: boolean;
  /** Whether the last move changed nothing, or never settles. */
  isIdle: boolean;
}

export interface Stuck {
  /** No win is left after this many moves. */
  after: number;
  fatalMove?: Message;
}

export interface Arrival {
  cell: Cell;
  depth: number;
}

export interface Wave {
  outcome: "solved" | "unsolvable" | "stopped";
  depth: number;
  /** How many states lie at each depth. */
  layers: number[];
  /** Arrivals are in order of depth, and so are panels by their first. */
  panels: { stage: Stage; arrivals: Arrival[] }[];
  /** Only the first of very many panels are sent. */
  panelCount: number;
  /** Where a state with other keys was refused, because its cell was marked visited. */
  refusals: Arrival[];
}

export interface Waves {
  exact: Wave;
  forgetful: Wave;
}

export type Amounts = string[];

export interface JugMove {
  /** From 1. A long route is sent without its middle. */
  number: string;
  /** Absent for the tap, and for the drain. */
  from?: number;
  to?: number;
  before: Amounts;
  after: Amounts;
}

export interface JugGoal {
  kind: "any" | "exactly" | "total";
  amount: string;
  /** For `exactly`: an amount for each jug, or null for any. */
  amounts: (string | null)[];
}

export type JugsAnswer = {
  capacities: Amounts;
  start: Amounts;
  route: JugMove[];
  goal: JugGoal;
  /** Unless the search was stopped. */
  svg?: Message;
  /** Of two small jugs: every pair of amounts. */
  lattice: { held: Amounts; reachable: boolean; goal: boolean }[];
} & (
  | { outcome: "solved"; length: string; water?: string }
  | { outcome: "unsolvable"; reason: Message }
  | { outcome: "stopped"; lowerBound: string }
);

/** Whether the puzzle is known to be solved or unsolvable. */
export function isSettled(answer: MazeAnswer | JugsAnswer | undefined): boolean {
  return answer !== undefined && answer.outcome !== "stopped";
}
