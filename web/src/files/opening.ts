// What dropped files come to: a puzzle for a text box, a new project, or more of the open one.
import { blankGame, blankMaze, isGame, maxTextBytes, type LevelPuzzle } from "../puzzle";
import type { Files, Identity, Level, LevelOptions } from "../solver/protocol";
import { Solver } from "../solver/solver";
import { describeRemark } from "../ui/verdict";
import { words } from "../words/language";
import { legendsOf, recallChoices } from "./choices";
import { identityOf } from "./legend";
import {
  baseName,
  blankProject,
  optionsOf,
  typedProject,
  type Edition,
  type Project,
} from "./project";
import { Survey } from "./survey";

export interface Opening {
  /** Nothing where the page is to stay as it is. */
  edition?: Edition<LevelPuzzle>;
  /** Whether the edition is the open one, with the files added. */
  isJoined?: boolean;
  /** What could not be opened, and what else the user should know. */
  notice?: () => string;
  toast?: string;
}

/** What is open. An example is nobody's work, so it does not stand in a file's way. */
export type Open = Edition<LevelPuzzle> & { isExample: boolean };

/** The files that came without a folder have an identity each. */
interface Drop {
  files: Files;
  identities: Map<string, Identity>;
}

const picture = /\.(png|jpe?g|gif|webp|bmp|aseprite)$/i;
const partOfALevel = /\.(ts[xj]|t[xj]|ldtkl|tiled-project)$/i;

function pathsOf({ identities }: Drop, ...kinds: Identity["kind"][]): string[] {
  return [...identities].filter(([, { kind }]) => kinds.includes(kind)).map(([path]) => path);
}

function isAll(drop: Drop, ...kinds: Identity["kind"][]): boolean {
  return pathsOf(drop, ...kinds).length === Object.keys(drop.files).length;
}

function topOf(path: string): string | undefined {
  return path.split("/")[1];
}

/** The file of the project that a file which came without its folder is a newer copy of. */
function namesakeIn({ files, shown }: Project, name: string): string | undefined {
  const paths = Object.keys(files).filter((path) => baseName(path) === name);
  const path = paths.length > 1 ? paths.find((one) => one.slice(1) === shown?.path) : paths[0];
  return path?.slice(1);
}

export function updates(dropped: Files, project: Project): boolean {
  const tops = new Set(Object.keys(project.files).map(topOf));
  return Object.keys(dropped).some(
    (path) => tops.has(topOf(path)) || namesakeIn(project, path.slice(1)),
  );
}

/** A folder takes the place of all that it held before, and a lone game that of the old rules. */
function joined(project: Project, drop: Drop): Project {
  const placeOf = (name: string) =>
    (drop.identities.has(name) && namesakeIn(project, name)) || name;
  const addedOf = (...kinds: Identity["kind"][]) =>
    pathsOf(drop, ...kinds).filter((name) => placeOf(name) === name);
  const games = addedOf("game", "rules");
  const rules = (games.length === 1 ? games[0] : undefined) ?? project.rules;
  const gone = new Set([
    ...Object.keys(drop.files).map(topOf),
    rules !== project.rules && project.rules,
  ]);
  const files = [
    ...Object.entries(project.files).filter(([path]) => !gone.has(topOf(path))),
    ...Object.entries(drop.files).map(([path, file]) => [`/${placeOf(path.slice(1))}`, file]),
  ];
  return {
    ...project,
    files: Object.fromEntries(files) as Files,
    named: [...new Set([...project.named, ...addedOf("maze", "prose", "pack")])],
    legend: addedOf("legend").at(-1) ?? project.legend,
    rules,
  };
}

/** A game with at most one file of text for its levels fits the boxes, and so a link. */
function asGame({ files, rules, legend, roles }: Project, as: string): LevelPuzzle | undefined {
  const { [`/${rules}` as const]: game, ...others } = files;
  const [[path, pack] = ["", ""], ...more] = Object.entries(others);
  if (typeof game !== "string" || typeof pack !== "string") return undefined;
  if (more.length > 0 || legend || roles.size > 0) return undefined;
  return { ...blankGame, game, pack, as, ending: /\.\w+$/.exec(path)?.[0] ?? "" };
}

export function blankPuzzleFor({ rules }: Level, options: LevelOptions): LevelPuzzle {
  return rules ? { ...blankGame, as: options.as } : { ...blankMaze, ...options };
}

export class Opener {
  private readonly solver = new Solver();
  /** Legends and tilesets that came before any level. */
  private waiting: Drop = { files: {}, identities: new Map() };

  async open(files: Files, open: Open): Promise<Opening> {
    const [drop, refused] = await this.sortOut(files, open);
    const isEmpty = Object.keys(drop.files).length === 0;
    // The pictures of a map are often dropped with it.
    const [path, identity] =
      refused.find(([name, { kind }]) => isEmpty || (kind !== "prose" && !picture.test(name))) ??
      [];
    const notice = () => {
      const say = words();
      if (path === undefined) return say.labels.noLevelFound;
      return say.notOpened(
        path,
        identity?.fault ? describeRemark({ ...identity.fault, field: "" }) : say.labels.isNoLevel,
      );
    };
    const opening = isEmpty ? undefined : await this.place(drop, open);
    return opening && path === undefined ? opening : { ...opening, notice };
  }

  /** A broken text is shown in its box, with its fault marked, unless that would push work aside. */
  private async sortOut(dropped: Files, open: Open): Promise<[Drop, [string, Identity][]]> {
    const drop: Drop = { files: {}, identities: new Map() };
    const refused: [string, Identity][] = [];
    const entries = Object.entries(dropped);
    const hasWork = open.project !== undefined || (isGame(open.puzzle) && !open.isExample);
    for (const [key, file] of entries) {
      const path = key.slice(1);
      if (path.includes("/")) {
        drop.files[`/${path}`] = file;
        continue;
      }
      const identity = await this.solver.call("file_identity", { [key]: file, path });
      const { kind, fault, text } = identity;
      const isDraft =
        kind === "prose" || text?.trim() === "" || (kind === "game" && fault !== undefined);
      if (kind === "broken" || (isDraft && (hasWork || entries.length > 1))) {
        refused.push([path, identity]);
        continue;
      }
      drop.files[`/${path}`] = text !== undefined && text.length <= maxTextBytes ? text : file;
      drop.identities.set(path, identity);
    }
    return [drop, refused];
  }

  private async place(drop: Drop, open: Open): Promise<Opening | undefined> {
    const fresh = joined(joined(blankProject, this.waiting), drop);
    const blank = { puzzle: blankMaze, project: fresh };
    const { levels } = await Survey.of(this.solver, blank);
    const paths = Object.keys(drop.files);
    const isParts =
      levels.length === 0 &&
      (isAll(drop, "part", "legend") || paths.some((path) => partOfALevel.test(path)));
    const grown = await this.grown(drop, open, levels, isParts);
    const waits = isParts && !open.project;
    this.waiting = waits
      ? {
          files: fresh.files,
          identities: new Map([...this.waiting.identities, ...drop.identities]),
        }
      : { files: {}, identities: new Map() };

    if (grown) return this.finished(grown, optionsOf(open.puzzle), true);
    if (waits) return { toast: words().keptForLevels(paths.map(baseName).slice(0, 3).join(", ")) };
    const [maze, ...others] = Object.values(fresh.files);
    if (typeof maze === "string" && others.length === 0 && isAll(drop, "maze", "prose"))
      return { edition: { puzzle: { ...blankMaze, maze } } };
    return this.finished(fresh, optionsOf(blankMaze), false);
  }

  /** What is open with the files added, if they belong to it. `alone` are their own levels. */
  private async grown(
    drop: Drop,
    open: Open,
    alone: Level[],
    isParts: boolean,
  ): Promise<Project | undefined> {
    const { puzzle } = open;
    if (open.isExample && !isGame(puzzle)) return undefined;
    const before = open.project ?? typedProject(puzzle);
    const isGameAlone = Object.keys(drop.files).length === 1 && isAll(drop, "game", "rules");
    // A new pack takes the place of the one in the box.
    const isNewPack = !open.project && isGame(puzzle) && !isGameAlone && !isParts;
    const after = joined(
      isNewPack ? { ...typedProject({ ...puzzle, pack: "" }), named: [] } : before,
      drop,
    );
    if (open.project && (isParts || updates(drop.files, before))) return after;
    if (isParts) return pathsOf(drop, "legend").length > 0 && !open.isExample ? after : undefined;

    // A game and levels belong together if the game has none of its own, or can read them.
    const levelsOf = async (project: Project) =>
      (await Survey.of(this.solver, { puzzle, project })).levels;
    const isDrawn = (level: Level) => level.path !== level.rules;
    const read = (levels: Level[]) =>
      levels.filter((level) => level.isRead && isDrawn(level)).length;
    if (isGameAlone) {
      const earlier = await levelsOf(before);
      if (!earlier.some(isDrawn)) return undefined;
      const isRead = async () => read(await levelsOf(after)) >= Math.max(1, read(earlier));
      return isAll(drop, "rules") || (await isRead()) ? after : undefined;
    }
    if (!before.rules || pathsOf(drop, "game", "rules", "legend").length > 0) return undefined;
    if (isNewPack) {
      const { kind } = await this.solver.call("file_identity", { ...before.files, path: "game" });
      if (kind === "rules") return after;
    }
    const added = (await levelsOf(after)).filter(({ path }) => `/${path}` in drop.files);
    return read(added) > read(alone) ? after : undefined;
  }

  /** A project gets the choices that were made for it, but for those that a new legend speaks of. */
  private async finished(
    project: Project,
    options: LevelOptions,
    isJoined: boolean,
  ): Promise<Opening | undefined> {
    const game = asGame(project, options.as);
    if (game) return { edition: { puzzle: game }, isJoined };
    const surveyed = (part: Partial<Project>) =>
      Survey.of(this.solver, {
        puzzle: { ...blankMaze, ...options },
        project: { ...project, ...part },
      });
    const survey = await surveyed({});
    const shown = survey.levelLike(project.shown) ?? survey.levels[0];
    if (!shown) return undefined;
    const names = [...new Set(survey.levels.map(({ path }) => baseName(path)))];
    const earlier = recallChoices(names);
    const isRecalled = earlier !== undefined && !project.names;
    const roles = new Map(isRecalled ? earlier.roles : project.roles);
    if (earlier?.legends !== legendsOf(project)) {
      const { kinds } = isRecalled ? await surveyed({ roles }) : survey;
      for (const kind of kinds) if (kind.isWritten) roles.delete(identityOf(kind));
    }
    return {
      edition: {
        puzzle: blankPuzzleFor(shown, isRecalled ? earlier.options : options),
        project: { ...project, roles, names, shown },
      },
      isJoined,
      toast: isRecalled ? words().labels.choicesRecalled : undefined,
    };
  }
}
