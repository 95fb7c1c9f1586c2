// What the solver is asked about a maze, in order.
import type { MazePuzzle } from "../puzzle";
import type { Study } from "../solver/inquiry";
import type { MazeAnswer, Reading, Trap, Waves } from "../solver/protocol";
import type { Solver } from "../solver/solver";

export interface Findings {
  reading: Reading;
  answer: MazeAnswer;
  waves: Waves;
  trap: Trap;
}

/** A larger maze would be a blur in a panel. */
const longestWatched = 101 * 102;

export function canWatch(reading: Reading): boolean {
  return reading.grid.length <= longestWatched;
}

export function studyMaze(solver: Solver, puzzle: MazePuzzle): Study<Findings> {
  return async function* (watch) {
    const reading = await solver.call("maze_read", puzzle, watch);
    yield { reading };
    const answer = await solver.call("maze_solve", puzzle, watch);
    yield { answer };
    if (canWatch(reading)) yield { waves: await solver.call("maze_waves", puzzle, watch) };
    if (answer.outcome === "solved" && !reading.plainRules) {
      yield { trap: await solver.call("maze_trap", puzzle, watch) };
    }
  };
}
