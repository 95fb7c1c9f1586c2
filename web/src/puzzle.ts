// A puzzle as its user wrote it. Every field is text, which only the C++ readers interpret.

export const blankMaze = {
  /** The grid, in any form that `fewest maze` reads. */
  maze: "",
  goal: "",
  have: "",
  spent: "",
  /** CHAR=ROLE rules, with blanks between them. */
  as: "",
  /** "keys" shows the search whose `visited` forgets them. */
  forget: "",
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
export type Puzzle = MazePuzzle | JugsPuzzle;

export function isMaze(puzzle: Puzzle): puzzle is MazePuzzle {
  return "maze" in puzzle;
}

/** The most text that a file, a link or a paste may bring: more would freeze the text box. */
export const maxTextBytes = 4 << 20;
