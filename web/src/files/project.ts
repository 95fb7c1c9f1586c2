// Files, and what the user has said about them. A typed puzzle is put to the solver as files too.
import { isGame, type GamePuzzle, type LevelPuzzle, type Puzzle } from "../puzzle";
import type { Files, Level, LevelName, LevelOptions } from "../solver/protocol";
import { legendName, type Roles } from "./legend";

export interface Project {
  files: Files;
  /** The files that are read as if they were named to the command, not only found in a folder. */
  named: string[];
  /** As `--legend` and `--rules`, or empty. */
  legend: string;
  rules: string;
  roles: Roles;
  /** Without it, or once it is gone, the first level is shown. */
  shown?: Level;
  /** The names of its levels' files, by which its choices are remembered. Typed text has none. */
  names?: string[];
}

/** What a tab shows. Where there is a project, its files take the place of the puzzle's text. */
export interface Edition<Kind extends Puzzle = Puzzle> {
  puzzle: Kind;
  project?: Project;
}

export const blankProject: Project = {
  files: {},
  named: [],
  legend: "",
  rules: "",
  roles: new Map(),
};

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function textOf(file: Uint8Array | string): string {
  return typeof file === "string" ? file : new TextDecoder().decode(file);
}

export function isSameLevel(one: LevelName, other: LevelName | undefined): boolean {
  return one.path === other?.path && one.level === other.level;
}

export function packPath({ ending }: GamePuzzle): string {
  return `pack${ending.trim().replace(/^(?=\w)/, ".")}`;
}

/** Each file is called by its field, so that an error in it marks that field. */
export function typedProject(puzzle: LevelPuzzle): Project {
  const typed = (path: string, files: Files, rules = "") => ({
    ...blankProject,
    files,
    rules,
    named: [path],
    shown: { path, level: puzzle.level, rules, isRead: false },
  });
  if (!isGame(puzzle)) return typed("maze", { "/maze": puzzle.maze });
  const game = { "/game": puzzle.game };
  if (puzzle.pack.trim() === "") return typed("game", game, "game");
  return typed(packPath(puzzle), { ...game, [`/${packPath(puzzle)}`]: puzzle.pack }, "game");
}

export function optionsOf(puzzle: LevelPuzzle): LevelOptions {
  const {
    goal = "",
    have = "",
    spent = "",
    as,
    assume = "",
  }: LevelPuzzle & Partial<LevelOptions> = puzzle;
  return { goal, have, spent, as, assume };
}

/** The legend that a level is read by. Where there is none, this is where a new one would lie. */
export function legendPathFor({ files, legend }: Project, { path }: LevelName): `/${string}` {
  if (legend) return `/${legend}`;
  const folders = path.split("/").slice(0, -1);
  const pathAt = (depth: number) =>
    `/${[...folders.slice(0, depth), legendName].join("/")}` as const;
  let depth = folders.length;
  while (depth > 0 && !files[pathAt(depth)]) depth--;
  return pathAt(depth);
}

export function legendAt({ files }: Project, path: `/${string}`): string {
  return textOf(files[path] ?? "version = 1\n");
}
