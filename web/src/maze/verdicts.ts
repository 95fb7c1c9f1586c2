// The findings about a maze, in words.
import type { Status } from "../solver/inquiry";
import type { Playback } from "../solver/protocol";
import { limitVerdict, verdictOfStatus, type Verdict } from "../ui/verdict";
import { words } from "../words/language";
import type { Board } from "./board";
import type { Findings } from "./study";

export function answerVerdict({ reading, answer }: Partial<Findings>, status: Status): Verdict {
  if (!reading || !answer) return verdictOfStatus(status);
  const say = words();
  switch (answer.outcome) {
    case "solved":
      return {
        tone: "good",
        headline: say.moves(answer.length),
        detail: say.fewestTo[reading.goal],
      };
    case "unsolvable":
      return {
        tone: "bad",
        headline: say.labels.unsolvable,
        detail: say.blockage(answer.blockage),
      };
    case "stopped":
      return limitVerdict(say.atLeast(BigInt(answer.lowerBound)));
  }
}

export function walkVerdict(walk: Playback, { answer }: Partial<Findings>): Verdict {
  const say = words();
  const made = walk.steps.length;
  const best = answer?.outcome === "solved" ? answer.length : undefined;
  const headline = say.yourMoves(made);
  if (!walk.wins) return { tone: "open", headline, detail: say.walking(best) };
  return { tone: made === best ? "good" : "open", headline, detail: say.finished(made, best) };
}

export function trapVerdict(trap: Playback, board: Board): Verdict {
  const say = words();
  const last = trap.steps.at(-1);
  const detail = last
    ? say.fatalMove(
        last.move,
        say.thing(board.at(last.to) ?? ""),
        board.rowOf(last.to),
        board.columnOf(last.to),
      )
    : "";
  return { tone: "bad", headline: say.stuckAfter(trap.steps.length), detail };
}

/** Nothing where the question does not arise. */
export function trapNote({ reading, answer, trap }: Partial<Findings>, status: Status): string {
  if (answer?.outcome !== "solved" || reading?.plainRules) return "";
  const say = words();
  if (trap?.outcome === "found") return say.canGetStuck(trap.route.steps.length);
  if (trap?.outcome === "none") return say.labels.noTrap;
  return !trap && status.kind === "running" ? say.labels.seekingTrap : say.labels.trapUnknown;
}
