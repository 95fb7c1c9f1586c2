// The answer in large type, with its reason, and the buttons that stop and restart a search.
import type { Status } from "../solver/inquiry";
import type { Check, Remark } from "../solver/protocol";
import { sentence, told, words } from "../words/language";
import { find, onClick, setText } from "./dom";

export interface Verdict {
  tone: "good" | "bad" | "open";
  headline: string;
  detail: string;
}

export function describeRemark({ field, line, column, message }: Remark): string {
  const say = words();
  const { labels } = say;
  const places: Partial<Record<string, string>> = {
    maze: say.place(line, column),
    game: say.place(line, column),
    roles: labels.roles,
    jugs: labels.capacities,
    start: labels.startAmounts,
    amount: labels.amount,
    goal: labels.goal,
    have: labels.have,
    spent: labels.spent,
    as: labels.otherRoles,
  };
  const place = Object.hasOwn(places, field)
    ? places[field]
    : [field.replace(/^pack(\.\w+)?$/, labels.pack), say.place(line, column)]
        .filter(Boolean)
        .join(", ");
  return place ? `${place}: ${told(message)}.` : sentence(message);
}

export function limitVerdict(detail: string, isOutOfTime = false): Verdict {
  const { labels } = words();
  const limit = isOutOfTime ? labels.outOfTime : labels.limitReached;
  return { tone: "open", headline: labels.unknown, detail: `${limit} ${detail}` };
}

/** What to say while there is no answer. `atLeast` words a bound on what the search minimises. */
export function verdictOfStatus(status: Status, atLeast = words().atLeast): Verdict {
  const say = words();
  const { labels } = say;
  switch (status.kind) {
    case "refused":
      return { tone: "bad", headline: labels.cannotRead, detail: describeRemark(status.input) };
    case "failed":
      if (status.failure === "limit") return limitVerdict("");
      return { tone: "bad", headline: labels.unknown, detail: labels.solverBroken };
    case "cancelled": {
      const bound = status.progress?.lowerBound ? atLeast(BigInt(status.progress.lowerBound)) : "";
      return { tone: "open", headline: labels.cancelled, detail: `${labels.notKnown} ${bound}` };
    }
    case "running":
    case "done": {
      const states = "progress" in status ? status.progress?.states : undefined;
      return {
        tone: "open",
        headline: labels.searching,
        detail: states ? say.statesSoFar(states) : "",
      };
    }
  }
}

/** Whether a player can get stuck. `trapLength` is that of the shortest way, if one was found. */
export function trapInWords(
  trapLength: number | undefined,
  check: Check | undefined,
  status: Status,
): string {
  const say = words();
  if (trapLength) return say.canGetStuck(trapLength);
  if (check?.knowsTraps) return say.labels.noTrap;
  return !check && status.kind === "running" ? say.labels.seekingTrap : say.labels.trapUnknown;
}

/** The second click of a double one on Cancel would land on the button that takes its place. */
export function offerCancel(root: HTMLElement, cancel: () => void, retry: () => void): void {
  onClick(".cancel", cancel, root);
  find(".retry", HTMLElement, root).addEventListener("click", ({ detail }) => {
    if (detail <= 1) retry();
  });
}

export function showVerdict(
  root: HTMLElement,
  verdict: Verdict,
  status: Status,
  canGoOn = false,
): void {
  const headline = find(".headline", HTMLElement, root);
  headline.dataset.tone = verdict.tone;
  headline.classList.toggle("long", verdict.headline.length > 13);
  headline.classList.toggle("very-long", /[\d,]{22}/.test(verdict.headline));
  setText(headline, verdict.headline);
  for (const echo of root.querySelectorAll<HTMLElement>(".echo")) {
    echo.dataset.tone = verdict.tone;
    setText(echo, verdict.headline);
  }
  setText(find(".detail", HTMLElement, root), verdict.detail.trim());
  find(".cancel", HTMLElement, root).hidden = status.kind !== "running";
  find(".retry", HTMLElement, root).hidden =
    status.kind !== "cancelled" && !(canGoOn && status.kind === "done");
}
