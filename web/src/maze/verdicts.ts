// The findings about a maze, in words.
import type { Status } from "../solver/inquiry";
import type { Direction, Finding, Playback } from "../solver/protocol";
import { limitVerdict, trapInWords, verdictOfStatus, type Verdict } from "../ui/verdict";
import { sentence, told, words } from "../words/language";
import type { Board } from "./board";
import { layersOf, nameOf } from "./notation";
import { worstTrap, type Findings } from "./study";
import type { Walk } from "./walk";

export function answerVerdict({ answer }: Partial<Findings>, status: Status): Verdict {
  if (!answer) return verdictOfStatus(status);
  const say = words();
  switch (answer.outcome) {
    case "solved":
      return {
        tone: "good",
        headline: say.moves(answer.length),
        detail: say.fewestTo(answer.goal),
      };
    case "unsolvable":
      return {
        tone: "bad",
        headline: say.labels.unsolvable,
        detail: told(answer.reason),
      };
    case "stopped": {
      const { wins, steps } = answer.route;
      const known = wins ? ` ${say.winIsKnown(steps.length)}` : "";
      return limitVerdict(say.atLeast(BigInt(answer.lowerBound)) + known);
    }
  }
}

/** The rules have refused the move. This only names what it ran into. */
function whyBarred(
  board: Board,
  { starts, steps, stages }: Playback,
  walker: number,
  way: Direction,
): string {
  const say = words();
  const from = steps.filter((step) => step.walker === walker).at(-1)?.to ?? starts[walker] ?? 0;
  const stage = stages[steps.at(-1)?.stage ?? 0];
  const ahead = board.nextTo(from, way);
  // The board has crates and starts where they began.
  const tileAt = (cell = -1) => {
    const whole = board.kindAt(cell);
    return (
      whole &&
      (layersOf(whole)
        .filter(({ role }) => role !== "crate" && role !== "start")
        .at(-1) ??
        whole)
    );
  };
  const [under, kind] = [tileAt(from), tileAt(ahead)];
  const arrow = ["up", "down", "left", "right"].indexOf(under?.role ?? "");
  if (under && arrow >= 0 && "UDLR"[arrow] !== way) return say.barredBy(nameOf(under));
  if (ahead === undefined || !kind) return say.labels.barredByEdge;
  if (stage?.crates.includes(ahead)) return say.labels.barredByCrate;
  if (stage?.holes.includes(ahead)) return say.barredBy(nameOf({ role: "hole", name: "" }));
  if (kind.role === "door") return say.lockedDoor(nameOf(kind), nameOf({ ...kind, role: "key" }));
  return kind.role === "ice" ? say.labels.barredSlide : say.barredBy(nameOf(kind));
}

export function walkVerdict(
  walk: Walk,
  playback: Playback,
  board: Board,
  { answer }: Partial<Findings>,
): Verdict {
  const say = words();
  const made = playback.steps.length;
  const best = answer?.outcome === "solved" ? answer.length : undefined;
  const headline = say.yourMoves(made);
  if (playback.wins) {
    return { tone: made === best ? "good" : "open", headline, detail: say.finished(made, best) };
  }
  const barred = walk.barred ? whyBarred(board, playback, walk.walker, walk.barred) : "";
  if (answer?.outcome === "unsolvable") {
    return {
      tone: "bad",
      headline,
      detail: `${barred} ${say.labels.cannotWin} ${told(answer.reason)}`,
    };
  }
  if (walk.stuck) {
    const { after, fatalMove } = walk.stuck;
    const why = fatalMove ? sentence(fatalMove) : "";
    return {
      tone: "bad",
      headline,
      detail: `${barred} ${say.youAreStuck(made - after + 1)} ${why}`,
    };
  }
  return { tone: "open", headline, detail: barred || say.walking(best) };
}

export function trapVerdict({ trap, words: why }: Finding): Verdict {
  return {
    tone: "bad",
    headline: words().stuckAfter(trap?.steps.length ?? 0),
    detail: sentence(why),
  };
}

/** What must not be missed beside a win. Nothing where no such question arises. */
export function trapNote({ reading, answer, check }: Partial<Findings>, status: Status): string {
  if (check?.findings.some(({ kind }) => kind === "unmatched-on-route"))
    return words().labels.unmatchedOnRoute;
  if (answer?.outcome !== "solved" || reading?.plainRules) return "";
  return trapInWords(worstTrap(check)?.trap?.steps.length, check, status);
}
