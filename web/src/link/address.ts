// Keeps the browser's history on what is shown. An entry's address is the link to its puzzle, and
// its state holds every tab, files included, so that Back and a reload lose nothing.
import type { Edition } from "../files/project";
import type { Puzzle } from "../puzzle";
import { writeFragment } from "./fragment";

/** The edition of each tab. The first is shown. */
export type Visit = [Edition, ...Edition[]];

/** Browsers refuse a history that is changed many times a second, and a state that is large. */
const settleMilliseconds = 300;
const mostStateBytes = 12 << 20;

let timer: number | undefined;
let latest: Visit | undefined;

export async function linkTo(puzzle: Puzzle): Promise<string> {
  return new URL(`#${await writeFragment(puzzle)}`, location.href).href;
}

function bareAddress(): string {
  return location.href.replace(/#.*/s, "");
}

function write(how: "pushState" | "replaceState", visit: Visit, address?: string): void {
  const bytes = visit
    .flatMap(({ project }) => Object.values(project?.files ?? {}))
    .reduce((sum, file) => sum + file.length, 0);
  try {
    history[how](bytes > mostStateBytes ? null : visit, "", address);
  } catch {
    // The page goes on without a history that the browser refuses.
  }
}

/** Writes the state of an update that is due, and drops its address, which could come too late. */
function flush(): void {
  if (latest && timer !== undefined) write("replaceState", latest);
  clearTimeout(timer);
  timer = latest = undefined;
}

async function settle(visit: Visit): Promise<void> {
  const [{ puzzle, project }] = visit;
  const address = project ? bareAddress() : await linkTo(puzzle);
  if (latest !== visit) return;
  write("replaceState", visit, address);
  timer = undefined;
}

/** After an edit. */
export function updateEntry(visit: Visit): void {
  if (timer === undefined) write("replaceState", visit);
  clearTimeout(timer);
  latest = visit;
  timer = window.setTimeout(() => void settle(visit), settleMilliseconds);
}

/** After something else was opened. */
export function addEntry(visit: Visit): void {
  flush();
  write("pushState", (latest = visit), bareAddress());
  void settle(visit);
}

/** After a link was followed, whose address stays as the user gave it. */
export function keepEntry(visit: Visit): void {
  write("replaceState", visit);
}

/** `arrive` gets the entry's state, if it has one: now, and whenever the user goes to another. */
export function followHistory(arrive: (visit: Visit | undefined) => void): void {
  const onArrival = () => {
    clearTimeout(timer);
    timer = latest = undefined;
    arrive(Array.isArray(history.state) ? (history.state as Visit) : undefined);
  };
  addEventListener("popstate", onArrival);
  addEventListener("beforeunload", flush);
  onArrival();
}
