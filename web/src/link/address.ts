// Keeps the address bar on the puzzle that is shown.
import type { Puzzle } from "../puzzle";
import { writeFragment } from "./fragment";

/** Browsers refuse an address that is changed many times a second. */
const settleMilliseconds = 300;
let timer: number | undefined;
let latest: Puzzle | undefined;

export async function linkTo(puzzle: Puzzle): Promise<string> {
  return new URL(`#${await writeFragment(puzzle)}`, location.href).href;
}

/** Nothing calls off an update that is due, and leaves the address as the user gave it. */
export function updateAddress(puzzle: Puzzle | undefined): void {
  latest = puzzle;
  clearTimeout(timer);
  if (!puzzle) return;
  const address = location.href;
  timer = window.setTimeout(() => {
    void linkTo(puzzle).then((link) => {
      if (latest === puzzle && location.href === address) history.replaceState(null, "", link);
    });
  }, settleMilliseconds);
}
