// What a tab and the page round it ask of each other.
import type { FilesView } from "./files/files_view";
import type { Edition } from "./files/project";
import type { Puzzle } from "./puzzle";
import type { Files } from "./solver/protocol";

export interface Shell {
  readonly filesView: FilesView;
  /** The tab's edition has changed. */
  onEdit(): void;
  /** Shows it in its own tab, as a new entry of the browser's history. */
  open(edition: Edition): void;
  openFiles(files: Files): Promise<void>;
}

export interface Tab<Kind extends Puzzle = Puzzle> {
  readonly root: HTMLElement;
  readonly edition: Edition<Kind>;
  readonly isBusy: boolean;
  /** Takes it, and leaves it to solve() to show it. */
  hold(edition: Edition<Kind>): void;
  solve(): void;
  /** The tab is shown, or the theme, the language or the size of the window changed. */
  restyle(): void;
}
