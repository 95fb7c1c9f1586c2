// A puzzle as its user wrote it. Every field is text, which only the C++ readers interpret.

export const blankMaze = {
  /** The grid, in any form that `fewest maze` reads. */
  maze: "",
  /** As `--goal`: a name or a condition. */
  goal: "",
  have: "",
  spent: "",
  /** CHAR=ROLE rules, with blanks between them. */
  as: "",
  /** The readings of `--assume`, with commas between them. */
  assume: "",
  /** Where the text holds several levels, the one that is shown. */
  level: "",
  /** "keys" shows the search whose `visited` forgets them. */
  forget: "",
};

export const blankGame = {
  /** The PuzzleScript source. */
  game: "",
  /** Levels to play by its rules, in place of its own, and the ending of their file's name. */
  pack: "",
  ending: "",
  as: "",
  level: "",
};

export const blankJugs = {
  /** The capacities. */
  jugs: "",
  goal: "any",
  amount: "",
  start: "",
  /** "no" allows pouring only. */
  tap: "",
  minimize: "",
};

export type MazePuzzle = typeof blankMaze;
export type JugsPuzzle = typeof blankJugs;
export type GamePuzzle = typeof blankGame;
export type LevelPuzzle = MazePuzzle | GamePuzzle;
export type Puzzle = LevelPuzzle | JugsPuzzle;

export function isGame(puzzle: Puzzle): puzzle is GamePuzzle {
  return "game" in puzzle;
}

export function isMaze(puzzle: Puzzle): puzzle is MazePuzzle {
  return "maze" in puzzle;
}

/** Whether the search forgets the keys is no part of the puzzle. */
export function isSamePuzzle(one: Puzzle, other: Puzzle): boolean {
  const fields = (puzzle: Puzzle) => JSON.stringify({ ...puzzle, forget: "" });
  return fields(one) === fields(other);
}

/** The most text that the box takes from a file, a link or a paste: more would freeze the text box. */
export const maxTextBytes = 4 << 20;
