// The playground: two tabs, and the link that opens one of them.
import { JugsPage } from "./jugs/page";
import { linkTo, updateAddress } from "./link/address";
import { LinkError, readFragment } from "./link/fragment";
import { MazePage } from "./maze/page";
import { acceptFiles, acceptPastes } from "./maze/text_input";
import { blankMaze, isMaze, type Puzzle } from "./puzzle";
import { Solver } from "./solver/solver";
import { find, onClick, setPressed } from "./ui/dom";
import { showNotice } from "./ui/notice";
import { followPreferences } from "./ui/preferences";
import { copy } from "./ui/sharing";
import { words } from "./words/language";

const errands = new Solver();
const maze = new MazePage(errands, onEdit);
const jugs = new JugsPage(onEdit);
const begun = new Set<MazePage | JugsPage>();
let current: MazePage | JugsPage = maze;

function onEdit(): void {
  showNotice("");
  updateAddress(current.puzzle);
}

function turnTo(page: MazePage | JugsPage): void {
  current = page;
  begun.add(page);
  for (const tab of [maze, jugs]) {
    tab.root.hidden = tab !== page;
    setPressed(find(`#to-${tab.root.id}`, HTMLElement), tab === page);
  }
  page.restyle();
}

/** A tab's first puzzle is solved only when the tab is seen. */
function visit(page: MazePage | JugsPage): void {
  if (!begun.has(page)) page.solve();
  turnTo(page);
}

function open(puzzle: Puzzle): void {
  turnTo(isMaze(puzzle) ? maze : jugs);
  if (isMaze(puzzle)) maze.open(puzzle);
  else jugs.open(puzzle);
}

async function followLink(): Promise<void> {
  const { hash } = location;
  try {
    const puzzle = hash === "" ? undefined : await readFragment(hash.slice(1));
    if (location.hash !== hash) return;
    if (puzzle) open(puzzle);
    else visit(current);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    visit(current);
    showNotice(words().brokenLink(error.fault, error.field.slice(0, 40)));
  }
  updateAddress(undefined);
}

for (const page of [maze, jugs]) {
  onClick(`#to-${page.root.id}`, () => {
    visit(page);
    onEdit();
  });
}
onClick("#share", async () => copy(await linkTo(current.puzzle), words().labels.copiedLink));
onClick("#notice button", () => showNotice(""));
acceptFiles(errands, (text) => open({ ...blankMaze, maze: text }));
acceptPastes(maze.root, (text) => open({ ...blankMaze, maze: text }));
followPreferences(() => current.restyle());

// A phone's height changes with every scroll, as its address bar comes and goes.
let laidWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== laidWidth) current.restyle();
  laidWidth = innerWidth;
});
addEventListener("hashchange", () => void followLink());
void followLink();
