// What the solver is asked about a maze, in order.
import type { Edition } from "../files/project";
import type { Surveyed, Surveyor } from "../files/survey";
import type { MazePuzzle } from "../puzzle";
import type { Study } from "../solver/inquiry";
import type { Check, Finding, MazeAnswer, Reading, Waves } from "../solver/protocol";
import type { Solver } from "../solver/solver";

export interface Findings extends Surveyed {
  reading: Reading;
  answer: MazeAnswer;
  waves: Waves;
  check: Check;
}

/** The wave of a larger level would be cut off almost at once. */
const mostCellsWatched = 200 * 200;

export function canWatch({ rows }: Reading): boolean {
  return rows.length * (rows[0]?.length ?? 0) <= mostCellsWatched;
}

/** The soft-lock to replay: one that is not allowed, if there is such a one. */
export function worstTrap(check: Check | undefined): Finding | undefined {
  return check?.findings.filter(({ trap }) => trap).at(-1);
}

export function studyMaze(
  solver: Solver,
  surveyor: Surveyor,
  edition: Edition<MazePuzzle>,
): Study<Findings> {
  return async function* (watch) {
    const surveyed = await surveyor.survey(edition, watch);
    yield surveyed;
    if (surveyed.level.rules) return;
    const level = surveyed.survey.callFor(surveyed.level);
    const reading = await solver.call("maze_read", level, watch);
    yield { reading };
    const answer = await solver.call("maze_solve", level, watch);
    yield { answer };
    if (canWatch(reading)) yield { waves: await solver.call("maze_waves", level, watch) };
    if (answer.outcome !== "stopped")
      yield { check: await solver.call("maze_check", level, watch) };
  };
}
