// The table of levels and the list of roles. One project may hold mazes and games, so they move to
// whichever tab shows its level.
import { Notation } from "../maze/notation";
import { isGame, type LevelPuzzle } from "../puzzle";
import type { Level, Reading, ThingKind } from "../solver/protocol";
import { find, onClick } from "../ui/dom";
import { save } from "../ui/sharing";
import { identityOf, isInText, legendName, withRules, withSettings } from "./legend";
import { LevelTable } from "./level_table";
import { blankPuzzleFor } from "./opening";
import { legendAt, legendPathFor, optionsOf, type Edition } from "./project";
import { RoleList } from "./role_list";
import type { Surveyed } from "./survey";

/** A tab that shows levels. */
export interface Host {
  readonly root: HTMLElement;
  readonly edition: Edition<LevelPuzzle>;
  readonly isBusy: boolean;
  readonly found: Partial<Surveyed & { reading: Reading }>;
  change(edition: Edition<LevelPuzzle>): void;
}

function listed(text: string): string[] {
  return text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}

function kindOfTile(tile: string): ThingKind {
  const selector = `${Array.from(tile).length > 1 ? "word" : "char"} = ${JSON.stringify(tile)}`;
  return {
    selectors: [selector],
    exceptions: [],
    count: 0,
    given: [],
    isWritten: true,
    isOptional: true,
  };
}

export class FilesView {
  private host: Host | undefined;
  private readonly table = new LevelTable((level) => this.choose(level));
  private readonly roles = new RoleList(
    () => this.host?.edition.project?.roles ?? new Map(),
    (roles) => {
      const { puzzle, project } = this.host?.edition ?? {};
      if (puzzle && project) this.host?.change({ puzzle, project: { ...project, roles } });
    },
  );

  /** `move` takes the open project to the other tab. */
  constructor(private readonly move: (edition: Edition<LevelPuzzle>) => void) {
    onClick("#save-legend", () => this.saveLegend());
  }

  /** While the host is busy, the last survey stays up until there is a new one. */
  show(host: Host): void {
    if (host.root.hidden) return;
    const { puzzle, project } = host.edition;
    const { survey, level } = host.found;
    if (host !== this.host) {
      const columns = find(".columns", HTMLElement, host.root);
      columns.prepend(this.table.root);
      columns.append(this.roles.root);
    } else if (host.isBusy && !survey) {
      return;
    }
    this.host = host;
    const kinds = (project && survey?.kinds) ?? [];
    this.table.show(survey, level, !project);
    this.roles.show(kinds, isGame(puzzle));
    host.root.classList.toggle(
      "has-characters",
      kinds.length === 0 || kinds.some(isInText) || puzzle.as !== "",
    );
  }

  private choose(level: Level): void {
    const { host } = this;
    if (!host) return;
    const { puzzle, project } = host.edition;
    if (!project) host.change({ puzzle: { ...puzzle, level: level.level } });
    else if (isGame(puzzle) === (level.rules !== ""))
      host.change({ puzzle, project: { ...project, shown: level } });
    else
      this.move({
        puzzle: blankPuzzleFor(level, optionsOf(puzzle)),
        project: { ...project, shown: level },
      });
  }

  /** The fields that are filled in go into it too, so that the command gives the page's answer. */
  private saveLegend(): void {
    const { puzzle, project } = this.host?.edition ?? {};
    const { survey, level, reading } = this.host?.found ?? {};
    if (!puzzle || !project || !survey || !level) return;
    const options = optionsOf(puzzle);
    const settings: Record<string, string | string[]> = {};
    if (options.goal.trim()) settings.goal = options.goal.trim();
    if (options.assume) settings.assume = listed(options.assume);
    if (project.rules) settings.rules = project.rules;
    for (const field of ["have", "spent"] as const) {
      const names = listed(options[field]);
      // Only the reader can tell the letters of a text grid's "ab" from a name.
      const isRead = reading && !reading.fromEditor && names.join() !== "all";
      if (names.length > 0) settings[field] = isRead ? reading[field] : names;
    }
    const kinds = new Map(survey.kinds.map((kind) => [identityOf(kind), kind]));
    const roles = new Map(project.roles);
    for (const [tile, role] of Notation.of(options.as).rules) {
      const kind = kindOfTile(tile);
      kinds.set(identityOf(kind), kind);
      roles.set(identityOf(kind), role);
    }
    const legend = legendAt(project, legendPathFor(project, level));
    const { text } = withRules(legend, [...kinds.values()], roles);
    save(legendName, "application/toml", withSettings(text, settings));
  }
}
