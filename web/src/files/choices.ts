// The roles and the fields of projects, kept in the browser for the next time that they are opened.
import type { LevelPuzzle } from "../puzzle";
import type { Kind, LevelOptions } from "../solver/protocol";
import { withStorage } from "../ui/preferences";
import { optionsOf, textOf, type Edition, type Project } from "./project";

export interface Choices {
  /** As Project.names. */
  names: string[];
  roles: [string, Kind][];
  options: LevelOptions;
  /** What `legendsOf` gave when they were made. */
  legends: string;
}

const storageKey = "fewest.choices";
const mostProjects = 30;

function stored(): Choices[] {
  return (
    withStorage((storage) => JSON.parse(storage.getItem(storageKey) ?? "[]") as Choices[]) ?? []
  );
}

export function legendsOf({ files }: Project): string {
  const legends = Object.entries(files).filter(([path]) => path.endsWith(".toml"));
  return legends.map(([, file]) => textOf(file)).join("");
}

export function recallChoices(names: string[]): Choices | undefined {
  return stored().find((choices) => choices.names.some((name) => names.includes(name)));
}

export function rememberChoices({ puzzle, project }: Edition<LevelPuzzle>): void {
  if (!project?.names) return;
  const { names, roles } = project;
  const isOwn = (choices: Choices) => choices.names.some((name) => names.includes(name));
  const all = stored();
  const options = optionsOf(puzzle);
  const latest: Choices = {
    names: [...new Set([...names, ...(all.find(isOwn)?.names ?? [])])],
    roles: [...roles],
    options,
    legends: legendsOf(project),
  };
  const isBlank = roles.size === 0 && Object.values(options).join("") === "";
  const kept = [...(isBlank ? [] : [latest]), ...all.filter((choices) => !isOwn(choices))];
  withStorage((storage) =>
    storage.setItem(storageKey, JSON.stringify(kept.slice(0, mostProjects))),
  );
}
