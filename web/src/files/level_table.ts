// The table of several levels, which a solver of its own goes through in turn.
import { statusAfter, type Status } from "../solver/inquiry";
import type { Level, Summary } from "../solver/protocol";
import { Solver } from "../solver/solver";
import { find, html, setText } from "../ui/dom";
import { verdictOfStatus } from "../ui/verdict";
import { words } from "../words/language";
import { isSameLevel } from "./project";
import type { Survey } from "./survey";

/** A hard level must not hold up the rest, so it gets its longer turn after them. */
const secondsOfTurns = ["1", "10"];

type Result = Summary | Status;

function verdictOf(result: Result): Summary["verdict"] | "error" {
  if ("verdict" in result) return result.verdict;
  return result.kind === "refused" ? "error" : "unknown";
}

/** The answer, and the remarks. */
function wordsFor(result: Result, { path }: Level): [string, string] {
  const say = words();
  if (!("verdict" in result)) {
    // The row names the file already.
    const isOwn = result.kind === "refused" && result.input.field === path;
    const status = isOwn ? { ...result, input: { ...result.input, field: "" } } : result;
    return ["", verdictOfStatus(status).detail];
  }
  const faults = result.findings.filter(({ severity }) => severity === "fault");
  const remarks = [...new Set(faults.map(({ kind }) => kind))];
  if (result.warnings.length > 0) remarks.push(say.warnings(result.warnings.length));
  const answers = {
    solved: say.moves(result.length),
    unsolvable: say.labels.unsolvable,
    stopped: result.length > 0 ? say.atLeastMoves(result.length) : "",
  };
  return [answers[result.outcome], remarks.join(", ")];
}

/** A typed text is no file that the user knows of. */
export function titleOf({ path, level }: Level, isTyped: boolean): string {
  if (isTyped) return /^\d+$/.test(level) ? words().levelNumbered(level) : level;
  return level ? `${path}, ${level}` : path;
}

interface Row {
  level: Level;
  element: HTMLTableRowElement;
  result?: Result;
  /** Whether it has had its last turn. */
  isDone: boolean;
}

export class LevelTable {
  readonly root = find("#levels", HTMLElement);
  private readonly solver = new Solver();
  private running = new AbortController();
  private survey: Survey | undefined;
  private isTyped = true;
  private language = "";
  private rows: Row[] = [];

  constructor(private readonly onChoose: (level: Level) => void) {}

  show(survey: Survey | undefined, shown: Level | undefined, isTyped: boolean): void {
    const several = survey && survey.levels.length > 1 ? survey : undefined;
    const isNew = several !== this.survey;
    const isReworded = words().language !== this.language || isTyped !== this.isTyped;
    [this.survey, this.isTyped, this.language] = [several, isTyped, words().language];
    // A source is broken halfway through most edits, and must not move under the hand.
    const keepsRoom =
      !several &&
      !this.root.hidden &&
      shown?.isRead === false &&
      document.activeElement instanceof HTMLTextAreaElement;
    this.root.style.minHeight = keepsRoom ? `${this.root.offsetHeight}px` : "";
    this.root.style.visibility = keepsRoom ? "hidden" : "";
    this.root.hidden = !several && !keepsRoom;
    if (isNew) {
      this.lay(several?.levels ?? []);
      void this.checkAll(several);
    }
    for (const row of this.rows) {
      if (isNew || isReworded) this.renderRow(row);
      row.element.ariaCurrent = isSameLevel(row.level, shown) ? "true" : null;
    }
    this.renderHeading();
  }

  private lay(levels: Level[]): void {
    this.rows = levels.map((level) => {
      const button = html("button", { type: "button", class: "link" });
      const cells = [html("span"), button, "", ""].map((content) => html("td", {}, content));
      const element = html("tr", {}, ...cells);
      element.addEventListener("click", () => this.onChoose(level));
      return { level, element, isDone: false };
    });
    find("tbody", HTMLElement, this.root).replaceChildren(...this.rows.map((row) => row.element));
  }

  private async checkAll(survey: Survey | undefined): Promise<void> {
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    if (!survey) return;
    for (const seconds of secondsOfTurns) {
      for (const row of this.rows.filter(({ isDone }) => !isDone)) {
        const call = { ...survey.callFor(row.level), seconds };
        try {
          // No note on a game's level can be a fault, so its win is all that the table needs.
          row.result = await this.solver.call(row.level.rules ? "game_solve" : "maze_check", call, {
            signal,
          });
        } catch (error) {
          if (signal.aborted) return;
          row.result = survey.explained(statusAfter(error));
        }
        // A level with two readings is refused if one of them meets the limit.
        const verdict = verdictOf(row.result);
        const isOpen = verdict === "unknown" || (verdict === "error" && row.level.isRead);
        row.isDone = !isOpen || seconds === secondsOfTurns.at(-1);
        this.renderRow(row);
        this.renderHeading();
      }
    }
  }

  private renderHeading(): void {
    const { rows } = this;
    const done = rows.filter(({ isDone }) => isDone);
    const fine = done.filter(({ result }) => result && verdictOf(result) === "fine");
    setText(
      find("h3", HTMLElement, this.root),
      words().levelsChecked(rows.length, done.length, fine.length),
    );
    this.root.ariaBusy = String(done.length < rows.length);
  }

  private renderRow({ level, element, result, isDone }: Row): void {
    const verdict = result && isDone ? verdictOf(result) : undefined;
    const badge = find("span", HTMLElement, element);
    badge.className = verdict ? `badge ${verdict}` : "";
    setText(badge, verdict ? words().verdicts[verdict] : "…");
    setText(find("button", HTMLElement, element), titleOf(level, this.isTyped));
    const texts = result ? wordsFor(result, level) : [];
    [...element.cells].slice(2).forEach((cell, column) => setText(cell, texts[column] ?? ""));
  }
}
