// The playground: three tabs, and the links and files that open one of them.
import { rememberChoices } from "./files/choices";
import { acceptFiles } from "./files/drop";
import { FilesView } from "./files/files_view";
import { Opener, updates } from "./files/opening";
import type { Edition } from "./files/project";
import { GamePage } from "./game/page";
import { JugsPage } from "./jugs/page";
import {
  addEntry,
  followHistory,
  keepEntry,
  linkTo,
  updateEntry,
  type Visit,
} from "./link/address";
import { LinkError, readFragment } from "./link/fragment";
import { firstMaze } from "./maze/examples";
import { setTileTable } from "./maze/notation";
import { MazePage } from "./maze/page";
import { isGame, isMaze, isSamePuzzle, type Puzzle } from "./puzzle";
import type { Shell, Tab } from "./shell";
import { statusAfter } from "./solver/inquiry";
import type { Files } from "./solver/protocol";
import { Solver } from "./solver/solver";
import { find, onClick, setPressed } from "./ui/dom";
import { renderNotice, showNotice } from "./ui/notice";
import { followPreferences } from "./ui/preferences";
import { copy, toast } from "./ui/sharing";
import { verdictOfStatus } from "./ui/verdict";
import { words } from "./words/language";

class Playground implements Shell {
  readonly filesView = new FilesView((edition) => {
    this.hold(this.levelTab.lastText);
    this.open(edition);
  });
  private readonly opener = new Opener();
  private readonly maze: MazePage;
  private readonly game = new GamePage(this);
  private readonly jugs = new JugsPage(this);
  /** A tab's puzzle is solved only when the tab is seen. */
  private readonly begun = new Set<Tab>();
  private current: Tab;

  constructor(searcher: Solver) {
    this.current = this.maze = new MazePage(searcher, this);
    for (const tab of this.tabs) {
      onClick(`#to-${tab.root.id}`, () => {
        if (tab === this.current) return;
        this.turnTo(tab);
        this.onOpen();
      });
    }
    onClick("#share", () => this.share());
    onClick("#notice button", () => showNotice(undefined));
    acceptFiles((files) => this.openFiles(files));
    followPreferences(() => {
      renderNotice();
      this.current.restyle();
    });

    // A phone's height changes with every scroll, as its address bar comes and goes.
    let laidWidth = innerWidth;
    addEventListener("resize", () => {
      if (innerWidth !== laidWidth) this.current.restyle();
      laidWidth = innerWidth;
    });
    followHistory((visit) => (visit ? this.restore(visit) : void this.followLink()));
  }

  onEdit(): void {
    showNotice(undefined);
    rememberChoices(this.levelTab.edition);
    updateEntry(this.visit);
  }

  open(edition: Edition): void {
    const { puzzle, project } = this.current.edition;
    const isNew = project !== edition.project || !isSamePuzzle(puzzle, edition.puzzle);
    this.turnTo(this.hold(edition));
    if (isNew) this.onOpen();
  }

  async openFiles(files: Files): Promise<void> {
    // A map that is saved again belongs to its project, also while another tab is shown.
    const isUpdated = ({ edition: { project } }: Tab) => project && updates(files, project);
    const updated = this.levelTab.edition.project
      ? undefined
      : [this.maze, this.game].find(isUpdated);
    const tab = updated ?? this.levelTab;
    const { current } = this;
    current.root.ariaBusy = "true";
    try {
      const opening = await this.opener.open(files, {
        ...tab.edition,
        isExample: tab.showsExample,
      });
      const { edition, isJoined } = opening;
      if (edition && isJoined && this.tabFor(edition.puzzle) !== tab) this.hold(tab.lastText);
      if (edition && !edition.project && isMaze(edition.puzzle))
        this.maze.openText(edition.puzzle.maze);
      else if (edition) this.open(edition);
      showNotice(opening.notice);
      if (opening.toast) toast(opening.toast);
    } catch (error) {
      const status = statusAfter(error);
      showNotice(() => verdictOfStatus(status).detail);
    }
    current.root.ariaBusy = String(current.isBusy);
  }

  private get tabs(): Tab[] {
    return [this.maze, this.game, this.jugs];
  }

  /** The tab that files are added to. */
  private get levelTab(): MazePage | GamePage {
    return this.current === this.game ? this.game : this.maze;
  }

  private get visit(): Visit {
    const others = this.tabs.filter((tab) => tab !== this.current);
    return [this.current.edition, ...others.map(({ edition }) => edition)];
  }

  private tabFor(puzzle: Puzzle): Tab {
    if (isGame(puzzle)) return this.game;
    return isMaze(puzzle) ? this.maze : this.jugs;
  }

  private hold(edition: Edition): Tab {
    const tab = this.tabFor(edition.puzzle);
    tab.hold(edition);
    this.begun.delete(tab);
    return tab;
  }

  private turnTo(page: Tab): void {
    this.current = page;
    for (const tab of this.tabs) {
      tab.root.hidden = tab !== page;
      setPressed(find(`#to-${tab.root.id}`, HTMLElement), tab === page);
    }
    if (!this.begun.has(page)) page.solve();
    this.begun.add(page);
    page.restyle();
  }

  private onOpen(): void {
    showNotice(undefined);
    rememberChoices(this.levelTab.edition);
    addEntry(this.visit);
  }

  private async share(): Promise<void> {
    const { labels } = words();
    const { puzzle, project } = this.current.edition;
    const done = location.protocol === "file:" ? labels.copiedLocalLink : labels.copiedLink;
    if (project) showNotice(() => words().labels.noLinkToFiles);
    else await copy(await linkTo(puzzle), done);
  }

  /** Back changes only the tab that it shows. A reload brings back the others too. */
  private restore([shown, ...others]: Visit): void {
    if (this.begun.size === 0) for (const edition of others) this.hold(edition);
    this.turnTo(this.hold(shown));
    showNotice(undefined);
    updateEntry(this.visit);
  }

  /** An address without a fragment is the page as it opens. */
  private async followLink(): Promise<void> {
    const { hash } = location;
    try {
      const puzzle = hash === "" ? firstMaze : await readFragment(hash.slice(1));
      if (location.hash !== hash) return;
      this.turnTo(this.hold({ puzzle }));
      showNotice(undefined);
      keepEntry(this.visit);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.turnTo(this.current);
      showNotice(() => words().brokenLink(error.fault, error.field.slice(0, 40)));
    }
  }
}

const searcher = new Solver();
void searcher
  .call("tile_table", {})
  // Without a solver the page still opens, and its first search says what is wrong.
  .then(setTileTable, statusAfter)
  .then(() => new Playground(searcher));
