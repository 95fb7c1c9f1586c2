// The findings about a game's level, in words.
import type { Status } from "../solver/inquiry";
import type { GameFinding, Input } from "../solver/protocol";
import { limitVerdict, trapInWords, verdictOfStatus, type Verdict } from "../ui/verdict";
import { sentence, words } from "../words/language";
import type { Play } from "./play";
import type { Findings } from "./study";

export function answerVerdict({ answer, film }: Partial<Findings>, status: Status): Verdict {
  const say = words();
  if (!answer) {
    // A level that can be drawn was read well, and is refused for its chance or its clock.
    const isUnanswerable = film && status.kind === "refused";
    return { ...verdictOfStatus(status), ...(isUnanswerable && { headline: say.labels.noAnswer }) };
  }
  switch (answer.outcome) {
    case "solved":
      return { tone: "good", headline: say.moves(answer.length), detail: say.labels.fewestInputs };
    case "unsolvable": {
      const why = answer.findings.find(({ kind }) => kind === "unsolvable");
      return {
        tone: "bad",
        headline: say.labels.unsolvable,
        detail: why ? sentence(why.words) : "",
      };
    }
    case "stopped": {
      const bound = answer.length > 0 ? say.atLeast(BigInt(answer.length)) : "";
      const known = answer.inputs ? ` ${say.winIsKnown(answer.inputs.length)}` : "";
      return limitVerdict(bound + known, answer.isOutOfTime);
    }
  }
}

export function findingVerdict({ kind, inputs = "", line = 0, words: why }: GameFinding): Verdict {
  const say = words();
  return kind === "soft-lock"
    ? { tone: "bad", headline: say.stuckAfter(inputs.length), detail: sentence(why) }
    : { tone: "open", headline: say.withoutLine(inputs.length, line), detail: sentence(why) };
}

/** The next move of a win, if the user has asked and one is known. */
export function hintOf({ wantsHint, isSearching, outlook }: Play): Input | undefined {
  return wantsHint && !isSearching ? (outlook?.inputs[0] as Input | undefined) : undefined;
}

function outlookInWords(play: Play): string {
  const say = words();
  const { labels } = say;
  const { outlook, wantsHint, isSearching, failure } = play;
  if (failure) return verdictOfStatus(failure).detail;
  if (isSearching || !outlook) return wantsHint ? labels.seekingHint : labels.seekingWin;
  const hint = hintOf(play);
  const way =
    hint &&
    { U: labels.up, D: labels.down, L: labels.left, R: labels.right, X: labels.action }[hint];
  if (way)
    return (outlook.outcome === "solved" ? say.bestMove : say.goodMove)(way, outlook.inputs.length);
  if (outlook.inputs) return labels.canStillWin;
  return wantsHint ? labels.noHint : labels.winUnknown;
}

export function playVerdict(play: Play, { answer }: Partial<Findings>): Verdict {
  const say = words();
  const made = play.moves.length;
  const headline = say.yourMoves(made);
  if (play.film?.wins) {
    const best = answer?.outcome === "solved" ? answer.length : undefined;
    return { tone: made === best ? "good" : "open", headline, detail: say.finished(made, best) };
  }
  const idle = play.wasIdle ? `${say.labels.idleMove} ` : "";
  const lostAfter = answer?.outcome === "unsolvable" ? 0 : play.lostAfter;
  if (lostAfter < 0) return { tone: "open", headline, detail: idle + outlookInWords(play) };
  const lost = lostAfter === 0 ? say.labels.cannotWinLevel : say.stuckInLevel(made - lostAfter + 1);
  return {
    tone: "bad",
    headline: lostAfter > 0 ? say.labels.stuck : headline,
    detail: idle + lost,
  };
}

export function trapOf({ check }: Partial<Findings>): GameFinding | undefined {
  return check?.findings.find(({ kind }) => kind === "soft-lock");
}

export function trapNote(found: Partial<Findings>, status: Status): string {
  if (found.answer?.outcome !== "solved") return "";
  return trapInWords(trapOf(found)?.inputs?.length, found.check, status);
}
