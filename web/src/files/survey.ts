// The levels of a project, the kinds of thing in them, and the call that reads one of them.
import type { LevelPuzzle } from "../puzzle";
import { Inquiry, type Status } from "../solver/inquiry";
import type { Level, LevelCall, ProjectCall, Remark, ThingKind } from "../solver/protocol";
import type { Solver, Watch } from "../solver/solver";
import { english } from "../words/english";
import { korean } from "../words/korean";
import { labelOf, legendName, withRules, type WrittenLegend } from "./legend";
import {
  baseName,
  isSameLevel,
  legendAt,
  optionsOf,
  typedProject,
  type Edition,
  type Project,
} from "./project";

/** Every legend that a level may be read by gets the choices. */
function legendsWithChoices(project: Project, kinds: ThingKind[]): Map<string, WrittenLegend> {
  if (project.roles.size === 0) return new Map();
  const found = Object.keys(project.files).filter((path) => baseName(path) === legendName);
  const paths = project.legend
    ? [project.legend]
    : [legendName, ...found.map((path) => path.slice(1))];
  return new Map(
    paths.map((path) => [path, withRules(legendAt(project, `/${path}`), kinds, project.roles)]),
  );
}

export class Survey {
  private constructor(
    readonly levels: Level[],
    readonly kinds: ThingKind[],
    private readonly call: ProjectCall,
    private readonly legends: Map<string, WrittenLegend>,
  ) {}

  static async of(solver: Solver, edition: Edition<LevelPuzzle>, watch?: Watch): Promise<Survey> {
    const project = edition.project ?? typedProject(edition.puzzle);
    const { files, legend, rules, named, roles } = project;
    const call: ProjectCall = { ...optionsOf(edition.puzzle), ...files, legend, rules };
    const paths = (edition.project ? ["/", ...named] : named).join("\n");
    const kept = [...roles.keys()].filter((kind) => !/^(char|word) /.test(kind)).join("\t");
    const kinds = edition.project
      ? await solver.call("files_kinds", { ...call, paths, kept }, watch)
      : [];
    const legends = legendsWithChoices(project, kinds);
    for (const [path, { text }] of legends) call[`/${path}`] = text;
    const levels = await solver.call("files_levels", { ...call, paths }, watch);
    // A game that gives the rules for other levels is not played itself.
    const played = levels.filter(({ path }) => path !== rules);
    return new Survey(played.length > 0 ? played : levels, kinds, call, legends);
  }

  /** That level, or if it is gone, the first that is played by the same rules. */
  levelLike(wanted: Level | undefined): Level | undefined {
    const { levels } = this;
    return (
      levels.find((level) => isSameLevel(level, wanted)) ??
      levels.find(({ rules }) => rules === wanted?.rules)
    );
  }

  callFor({ path, level, rules }: Level): LevelCall {
    return { ...this.call, path, level, rules, oneOfMany: this.levels.length > 1 ? "yes" : "" };
  }

  /** The user never sees a legend with the choices in it, so none of its lines may be named. */
  placed(remark: Remark): Remark {
    let { field, line, column, message } = remark;
    for (const [path, legend] of this.legends) {
      const reworded = (text: string, roleList: string) =>
        text.replace(/([^\s(]+):(\d+)/g, (place, file: string, number: string) => {
          const origin = legend.originOf(Number(number));
          if (!path.endsWith(file)) return place;
          return typeof origin === "number" ? `${file}:${origin}` : `“${roleList}”`;
        });
      message = {
        en: reworded(message.en, english.labels.roles),
        ko: reworded(message.ko, korean.labels.roles),
      };
    }
    const origin = this.legends.get(field)?.originOf(line) ?? line;
    if (typeof origin === "number") {
      line = origin;
    } else {
      [field, line, column] = ["roles", 0, 0];
      message = {
        en: `${labelOf(origin)}: ${message.en}`,
        ko: `${labelOf(origin)}: ${message.ko}`,
      };
    }
    return { ...remark, field, line, column, message };
  }

  explained(status: Status): Status {
    return status.kind === "refused" ? { ...status, input: this.placed(status.input) } : status;
  }
}

/** What a tab has found before it asks about the level itself. */
export interface Surveyed {
  survey: Survey;
  level: Level;
}

export class LevelInquiry<Found extends Surveyed> extends Inquiry<Found> {
  /** The call that reads the level. Nothing until the latest study has surveyed it. */
  get call(): LevelCall | undefined {
    const { survey, level }: Partial<Surveyed> = this.found;
    return level && !this.isOutOfDate ? survey?.callFor(level) : undefined;
  }

  get explained(): Status {
    const { survey }: Partial<Surveyed> = this.found;
    return survey?.explained(this.status) ?? this.status;
  }
}

/** It keeps the last survey, so that turning to another level leaves the table as it is. */
export class Surveyor {
  private last: { causes: unknown[]; survey: Survey } | undefined;

  constructor(private readonly solver: Solver) {}

  async survey(edition: Edition<LevelPuzzle>, watch: Watch): Promise<Surveyed> {
    const { files, roles, legend, rules, shown } = edition.project ?? typedProject(edition.puzzle);
    const options = JSON.stringify(optionsOf(edition.puzzle));
    const causes = [options, roles, legend, rules, ...Object.entries(files).flat()];
    let { last } = this;
    if (last?.causes.length !== causes.length || last.causes.some((one, at) => one !== causes[at]))
      last = this.last = { causes, survey: await Survey.of(this.solver, edition, watch) };
    const { survey } = last;
    // With none like it, reading the level that was shown says what became of it.
    const level = survey.levelLike(shown) ?? (edition.project ? shown : survey.levels[0]);
    if (!level) throw new Error("a puzzle has no level to show");
    return { survey, level };
  }
}
