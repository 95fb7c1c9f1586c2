// What the solver is asked about a game's level, in order.
import { textOf, type Edition } from "../files/project";
import type { Surveyed, Surveyor } from "../files/survey";
import type { GamePuzzle } from "../puzzle";
import type { Study } from "../solver/inquiry";
import type { Film, GameAnswer, GameCheck } from "../solver/protocol";
import type { Solver } from "../solver/solver";

export interface Findings extends Surveyed {
  /** Of a project: the text of the level's game. */
  source: string;
  /** The level before the first move, and then along the best win that is known. */
  film: Film;
  answer: GameAnswer & GameCheck;
  check: GameCheck;
}

export interface Effort {
  /** For the win, and again for the check. */
  seconds: number;
  /** A key that is typed within this time begins another study, so no work is begun before. */
  delayMilliseconds: number;
}

export function studyGame(
  solver: Solver,
  surveyor: Surveyor,
  edition: Edition<GamePuzzle>,
  effort: Effort,
): Study<Findings> {
  return async function* (watch) {
    await new Promise((resume) => setTimeout(resume, effort.delayMilliseconds));
    const { survey, level } = await surveyor.survey(edition, watch);
    const file = edition.project?.files[`/${level.rules}`] ?? "";
    const identity =
      typeof file === "string"
        ? undefined
        : await solver.call("file_identity", { "/game": file, path: "game" }, watch);
    yield { survey, level, source: identity?.text ?? textOf(file) };
    const call = { ...survey.callFor(level), seconds: String(effort.seconds) };
    yield { film: await solver.call("game_play", { ...call, moves: "" }, watch) };
    const answer = await solver.call("game_solve", call, watch);
    yield {
      answer,
      film: await solver.call("game_play", { ...call, moves: answer.inputs }, watch),
    };
    if (answer.outcome === "unsolvable") yield { check: answer };
    if (answer.outcome === "solved") yield { check: await solver.call("game_check", call, watch) };
  };
}
