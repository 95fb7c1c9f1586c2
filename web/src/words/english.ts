// Everything that the page says. Its shape is the one that every other language must have.
import type { LinkFault } from "../link/fragment";
import type { Language } from "../solver/protocol";

const labels = {
  maze: "Maze",
  jugs: "Jugs",
  copyLink: "Copy link",
  otherLanguage: "한국어",
  theme: "Light or dark",
  close: "Close",
  footer:
    "The exact solver of the fewest command, running in your browser. Nothing leaves this page.",
  examples: "Try",
  cancel: "Cancel",
  retry: "Search again",
  copyForJudge: "Copy for the judge",
  saveSvg: "Save SVG",
  copiedLink: "Link copied",
  copyByHand: "The browser keeps its clipboard shut. Copy this by hand:",
  play: "Play",
  pause: "Pause",
  toStart: "Back to the start",
  stepBack: "One move back",
  stepForward: "One move on",
  position: "Move",
  goal: "Goal",
  searching: "Searching…",
  unknown: "Unknown",
  cancelled: "Cancelled",
  unsolvable: "Unsolvable",
  cannotRead: "Input error",
  notKnown: "The answer is not known.",
  limitReached:
    "A limit was reached: this search needs more memory than the page may use. The fewest command can go further.",
  solverBroken:
    "The solver could not run. It needs a browser from 2023 or later, with WebAssembly.",

  mazeIdea: "With a new key, a cell is worth visiting again.",
  exampleTwoKeys: "Two keys",
  exampleStepBack: "One step back",
  exampleLockedAway: "Locked away",
  exampleOneKey: "Spent keys",
  exampleTeleports: "One-ways and teleports",
  exampleEveryKey: "Every key",
  exampleBlank: "Blank",
  modeRoute: "Best route",
  modeWalk: "Walk it",
  modePaint: "Paint",
  modeTrap: "Trap",
  board: "The maze. Arrow keys walk it or, while painting, move the cursor.",
  rows: "Rows",
  columns: "Columns",
  undo: "Undo",
  redo: "Redo",
  paintHint:
    "Click or drag; paint a thing twice to rub it out. By keyboard: arrows, then Space or a character.",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  takeBack: "Take back",
  restart: "Start over",
  keysHeld: "Keys:",
  none: "none",
  noKeys: "no keys",
  unmatchedOnRoute: "But the route crosses things that no rule matched: give them a role.",
  noTrap: "No player can get stuck here.",
  seekingTrap: "Looking for a way to get stuck…",
  trapUnknown: "Whether a player can get stuck is not known.",
  watchSearch: "Watch the search",
  forgetKeys: "Forget the keys",
  onePanel: "one layer, whatever the keys",
  forgetfulLucky:
    "Forgetting the keys happens to give the right answer here. That is how this mistake passes the samples.",
  nothingToWatch: "There is no search to show.",
  legendDepth: "moves from the start",
  legendRoute: "on the route",
  legendFront: "front of the wave",
  legendRefused: "turned away with new keys",
  mazeText: "The maze as text",
  pasteTooLarge:
    "That text is too large for this page, which takes 4 MB. The fewest command can read it.",
  showPlace: "Show me",
  notation:
    "Type, paste or drop a file. #\u00a0wall · .\u00a0floor · 0\u00a0start · 1\u00a0exit · a–z\u00a0keys · A–Z\u00a0doors · ←↑→↓\u00a0one-ways · 2–9\u00a0teleports, in pairs. “Paint” has the rest.",
  goalDefault: "Automatic",
  goalExit: "Reach an exit",
  goalKeys: "Collect every key",
  goalKeysThenExit: "Every key, then an exit",
  spent: "Keys that a door uses up",
  have: "Keys held from the start",
  otherRoles: "Other characters",
  copiedLocalLink: "Link copied. It opens only on a computer that has this file in the same place.",
  noLinkToFiles:
    "A link cannot hold dropped files. Share the files, and the saved fewest.toml with them.",
  exampleCounting: "Three gems",
  exampleDrop: "Losing a key",
  exampleSwitch: "Switches",
  exampleCrates: "Crates and plates",
  exampleHole: "Fill the hole",
  exampleIce: "Ice",
  exampleCrumbling: "Crumbling floor",
  name: "Name",
  condition: "Condition",
  conditionDoor: "door that needs…",
  goalCondition: "A condition…",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  zoomFit: "Show all",
  followKeys: "Follow the keys in hand",
  layers: "Sets of keys",
  tooLargeToWatch: "This maze is too large to watch. Up to 40,000 cells are shown.",
  barredByEdge: "The maze ends there.",
  barredByCrate: "The crate cannot be pushed that way.",
  barredSlide: "That slide would not end on a cell that you can stand on.",
  cannotWin: "No walk can win this maze.",
  findings: "What the check finds",
  legs: "The route, leg by leg",
  checking: "Checking…",
  notChecked: "The level has not been checked.",
  checkIncomplete: "A limit left some questions open, so there may be more.",
  dropHint:
    "Check your own level: drop a Tiled map with its tilesets, an LDtk project, a Sokoban file, a pack of levels or a whole folder on this page.",
  openFile: "Open files",
  openFolder: "Open a folder",
  noLevelFound:
    "There is no level among these files. Drop a map together with its tilesets, or its whole folder.",
  filesUnreadable: "The browser could not read these files. Drop them again.",
  unmatched: "What no rule matched",
  roles: "What each thing is",
  rolesHint:
    "Choose a role, and the level is checked again. Save the choices beside or above your levels, and the fewest command reads them too.",
  useGuesses: "Use the guesses",
  saveLegend: "Save fewest.toml",
  ignore: "ignore",
  noRole: "no role",
  object: "an object of the game",
  byLegend: "legend",
  yourChoice: "your choice",
  forgetChoices: "Forget my choices",
  nothingToGuess: "There is no guess for what has no role.",
  choicesRecalled: "The choices that you made for these files are in force again.",
  isNoLevel: "It does not look like a level.",
  assumptions: "The file can be read in several ways. Say which is meant:",

  game: "Game",
  gameIdea: "Bring your own rules, and see what a player can do with them.",
  exampleLatch: "A plate that stays down",
  exampleColours: "Coloured crates",
  examplePatrol: "A guard on patrol",
  dropGameHint:
    "Check your own game: paste or drop a PuzzleScript file, or a pack of levels together with its rules.",
  gameText: "PuzzleScript",
  gameBoard: "The level. Arrow keys play it.",
  pack: "Levels of your own",
  packHint:
    "Optional. Grids as text, JSON or source code, which these rules play in place of the game's levels.",
  ending: "File ending, for source code",
  pastedText: "pasted text",
  modePlay: "Play it",
  action: "Action",
  nextMove: "Next best move",
  searchLonger: "Search longer",
  playHint:
    "Arrows, WASD or a swipe move; X acts; Z takes back; R starts over; H gives the next best move.",
  fewestInputs: "No shorter way wins this level.",
  noAnswer: "No answer",
  outOfTime: "The search ran out of time.",
  idleMove: "That move leads nowhere, and is not counted.",
  seekingWin: "Looking whether it can still be won…",
  seekingHint: "Looking for the best move…",
  stuck: "You are stuck",
  canStillWin: "It can still be won.",
  winUnknown: "Whether it can still be won is not known: the search met its limit.",
  noHint: "No best move is known, nor whether it can still be won: the search met its limit.",
  cannotWinLevel: "No play can win this level.",

  jugsIdea: "Two jugs only ever reach the edge of their rectangle.",
  exampleFour: "Four from five and three",
  exampleBounce: "A long bounce",
  exampleInside: "A goal inside",
  exampleEven: "Even amounts only",
  exampleShare: "Three jugs, no tap",
  exampleHuge: "10¹⁸ litres",
  capacities: "Capacities",
  startAmounts: "Amounts at the start",
  goalAny: "In any one jug",
  goalExactly: "In each jug (_ for any)",
  goalTotal: "In all together",
  amount: "Amount",
  noTap: "No tap: only pour",
  minimizeWater: "Pour the least water",
  fewestJugMoves: "No shorter way exists.",
  rectangle: "The states",
  rectangleLesson:
    "Every move leaves a jug full or empty, so no move ends inside. Mark only the edge as visited: 2(A + B) states, not A × B.",
  rectangleNeedsTwo: "With two jugs, their states are drawn here as a rectangle.",
  inJugA: "in jug A",
  inJugB: "in jug B",
  legendReachable: "can be reached",
  legendUnreachable: "never reached",
  legendGoal: "goal (click a state to aim for it)",
  start: "Start",
  move: "Move",
};

const count = (amount: number | bigint) => amount.toLocaleString("en");
const counted = (amount: number | bigint, noun: string) =>
  `${count(amount)} ${noun}${String(amount) === "1" ? "" : "s"}`;
const moves = (amount: number | bigint) => counted(amount, "move");
const cell = (row: number, column: number) => `row ${row}, column ${column}`;

export const english = {
  language: "en" as Language,
  title: "fewest: the playground",
  labels,
  moves,
  cell,
  jugMoves: moves,
  saved: (name: string) => `Saved ${name}`,
  atLeast: (bound: bigint) => `Any solution takes at least ${moves(bound)}.`,
  statesSoFar: (states: number) => `${count(states)} states so far.`,
  place: (line: number, column: number) =>
    line ? `Line ${line}${column ? `, column ${column}` : ""}` : "",
  atLeastWater: (bound: bigint) => `Any solution pours at least ${count(bound)} between the jugs.`,
  andMore: (more: number) => `… and ${count(more)} more`,
  copiedFor: (judge: string) => `Copied as input for ${judge}`,
  notCopiedFor: (judge: string, why: string) => `Nothing was copied: ${judge} ${why}.`,
  unjudged: {
    mazeGoal: "asks only for the way to an exit",
    keyRules: "has no keys that are used up or held from the start",
    mazeRules: "has one start, and only floor, walls, keys, doors and exits",
    mazeSize: "takes no maze this large",
    keyCount: "has six kinds of key at most",
    keyPairs: "needs one to six keys, each once and each with exactly one door",
    noExit: "needs an exit",
    jugRules: "asks for the fewest moves with two empty jugs and a tap",
    jugSizes: "takes two different capacities from 1 to 100,000",
    jugGoal: "needs an amount for each jug, which fits in it",
  },
  filesTooLarge: (name: string) =>
    `With ${name}, the files are too large for this page, which takes 64 MB. The fewest command can read them.`,
  brokenLink: (fault: LinkFault, field: string) =>
    `This link is broken, so its puzzle was not opened. ${
      {
        damaged: "It was cut short or mistyped: ask for it again.",
        tooLarge: "Its puzzle is larger than this page takes.",
        noPuzzle: "It has neither maze= nor jugs= nor game= in it.",
        repeated: `It gives “${field}” twice.`,
        unknown: `“${field}” is mistyped, or needs a later release of this page.`,
      }[fault]
    }`,

  doorThatNeeds: (condition: string) => `door that needs ${condition || "a condition"}`,
  fewestTo: (goal: string): string =>
    ({
      exit: "No shorter way to an exit exists.",
      keys: "No shorter way collects every key.",
      "keys-then-exit": "No shorter way collects every key and reaches an exit.",
    })[goal] ?? `No shorter way meets the goal “${goal}”.`,
  winIsKnown: (length: number) => `A win in ${moves(length)} is known, and is shown.`,
  barredBy: (thing: string) => `The ${thing} bars the way.`,
  lockedDoor: (door: string, key: string) => `The ${door} is locked, and you have no ${key}.`,
  youAreStuck: (back: number) =>
    `You are stuck: the maze can no longer be won. Take back at least ${moves(back)}.`,
  severities: { fault: "fault", note: "note", allowed: "allowed" },
  verdicts: { fine: "fine", fault: "fault", unknown: "unknown", error: "error" },
  faultsAndNotes: (faults: number, notes: number) =>
    `${faults === 0 ? "No faults" : counted(faults, "fault")}${notes === 0 ? "" : `, ${counted(notes, "note")}`}.`,
  warnings: (warnings: number) => counted(warnings, "warning"),
  levelsChecked: (levels: number, checked: number, fine: number) =>
    `${counted(levels, "level")}: ${count(fine)} fine${checked < levels ? `, ${count(levels - checked)} still to check` : ""}`,
  levelFacts: (what: string, columns: number, rows: number, legend: string) =>
    `It is ${what}: ${counted(columns, "column")} and ${counted(rows, "row")}${legend ? `, read by the legend ${legend}` : ""}.`,
  nameFor: (thing: string) => `Name or condition for ${thing}`,
  yourMoves: (made: number) => `You: ${moves(made)}`,
  movingWalker: (walker: number) => `Walker ${walker} ⇄`,
  walking: (best?: number) =>
    `Walk with the arrow keys.${best === undefined ? "" : ` The best is ${moves(best)}.`}`,
  finished: (made: number, best?: number): string => {
    if (best === undefined) return "You made it.";
    if (made === best) return "You made it, and no way is shorter.";
    return `You made it, with ${moves(made - best)} more than the best, which is ${count(best)}.`;
  },
  canGetStuck: (length: number) =>
    `But a player can get stuck for good in ${moves(length)}: see “Trap”.`,
  stuckAfter: (length: number) => `Stuck in ${moves(length)}`,
  statesVisited: (states: number) => `${count(states)} marked visited`,
  morePanels: (panels: number) => `Key sets not shown: ${count(panels)}.`,
  waveCut: (depth: number) =>
    `The wave has too many states to show whole, so it is cut off after ${moves(depth)}.`,
  waveFinds: (length: number | undefined, layers: number): string => {
    const start =
      layers === 1
        ? "The wave spreads in one layer"
        : `Each set of keys has its own layer of visited cells. The wave runs through ${count(layers)} layers`;
    return `${start} and ${length === undefined ? "dies out: no route exists" : `meets the goal after ${moves(length)}`}.`;
  },
  forgetfulFails: (found: number | undefined, truth: number) =>
    `Wrong answer: ${found === undefined ? "“unsolvable”" : moves(found)}, not ${moves(truth)}. With a new key in hand, it may not enter cells that it has already marked.`,
  asRead: (roles: string) => `as it is read: ${roles}`,
  withGuess: (reading: string, guess: string, isPaired: boolean) =>
    `${reading} (guess: ${isPaired ? "paired " : ""}${guess})`,
  theOthers: (kind: string) => `${kind}, the others`,
  lyingOn: (thing: string, ground: string) => `${thing} on ${ground}`,
  notOpened: (file: string, why: string) => `${file} was not opened. ${why}`,
  keptForLevels: (files: string) => `Kept for the levels that you open next: ${files}`,
  pairBy: (property: string) => `Keys and doors pair by “${property}”`,
  readings: {
    "characters=standard": "The characters are read rightly",
    "keys=plain": "Any key opens any door",
    "lists=all": "A door needs all of its list",
    "lists=any": "A door needs any one of its list",
    "lists=first": "Only the first of a list counts",
    "offsets=stored": "A tile is where the file stores it",
    "offsets=drawn": "A tile is where it is drawn",
    "overlaps=rules": "On one cell, the earlier rule wins",
    "overlaps=things": "A thing wins over a wall",
    "overlaps=walls": "A wall hides a thing",
    "shapes=centres": "A shape takes the cells whose centres it covers",
    "shapes=touched": "A shape takes the cells that it reaches into",
  },

  levelNumbered: (number: string) => `Level ${number}`,
  atLeastMoves: (bound: number) => `at least ${moves(bound)}`,
  withoutLine: (length: number, line: number) => `${moves(length)} without line ${line}`,
  stuckInLevel: (back: number) =>
    `You are stuck: the level can no longer be won. Take back at least ${moves(back)}.`,
  bestMove: (move: string, left: number) =>
    `Next best move: ${move}. The fewest from here is ${moves(left)}.`,
  goodMove: (move: string, left: number) =>
    `The best move is not known: the search met its limit. One win from here takes ${moves(left)}, and begins with: ${move}.`,

  leastWater: (water: bigint) =>
    `They pour ${count(water)} between the jugs, and no way pours less.`,
  movesLeftOut: (skipped: bigint) => `… ${moves(skipped)} not shown …`,
  jugMove: (from?: string, to?: string): string => {
    if (from && to) return `Pour ${from} into ${to}`;
    return to ? `Fill ${to}` : `Empty ${from ?? ""}`;
  },
};

export type Words = typeof english;
