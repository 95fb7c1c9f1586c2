// The maze tab: it keeps the puzzle or the dropped files, their history, and what has been found.
import type { Host } from "../files/files_view";
import { pastedFile } from "../files/pasted";
import type { Edition } from "../files/project";
import { LevelInquiry, Surveyor } from "../files/survey";
import { blankGame, blankMaze, isSamePuzzle, type MazePuzzle } from "../puzzle";
import type { Shell, Tab } from "../shell";
import type { Status } from "../solver/inquiry";
import { isSettled, type Reading } from "../solver/protocol";
import { Solver } from "../solver/solver";
import { find, onClick } from "../ui/dom";
import { offerExamples } from "../ui/examples";
import { Fields } from "../ui/fields";
import { isTyping, letterOf } from "../ui/keys";
import { copyForJudge, saveSvg } from "../ui/sharing";
import { acceptPaste, TextBox } from "../ui/text_box";
import { offerCancel } from "../ui/verdict";
import { words } from "../words/language";
import { showAssumptions } from "./assumptions";
import { Board } from "./board";
import { firstMaze, mazeExamples } from "./examples";
import { showFacts } from "./facts";
import { GoalField } from "./goal_field";
import { History } from "./history";
import { mazeForJudge } from "./judge";
import { Notation } from "./notation";
import { Player, type Subject } from "./player";
import { studyMaze, type Findings } from "./study";
import { Walk } from "./walk";

type MazeEdition = Edition<MazePuzzle>;

/** Typing is undone as far back as a pause of this length. */
const pauseMilliseconds = 1500;

/** A list of keys, less those of `before` that `after` has no more. */
function withoutRubbedOut(list: string, before: Board, after: Board): string {
  const has = ({ kinds }: Board, key: string) => kinds.some(({ name }) => name === key.trim());
  const keys = list.split(",");
  const kept = keys.filter((key) => key === "" || !has(before, key) || has(after, key));
  return kept.length < keys.length ? kept.join().trim() : list;
}

export class MazePage implements Tab<MazePuzzle>, Host, Subject {
  readonly root = find("#maze", HTMLElement);
  board = Board.of(firstMaze.maze, Notation.of(""));
  /** What it showed last without a project. */
  lastText: MazeEdition = { puzzle: firstMaze };
  /** It is a way to look at any level, so Undo leaves it alone. */
  private forget = "";
  /** Whether the rules were typed here, and did not come with an example, a link or a stroke. */
  private hasOwnRules = false;
  /** The text that last took the place of the whole maze. */
  private pasted = "";
  private typing = { field: "", at: 0 };
  /** It takes the short calls, which must not wait behind a search. */
  private readonly errands = new Solver();
  private readonly surveyor: Surveyor;
  private readonly history = new History<MazeEdition>({ puzzle: firstMaze });
  private readonly inquiry = new LevelInquiry<Findings>(this.root, () => this.onNews());
  private readonly player = new Player(this.root, this);
  private readonly textBox = new TextBox(
    find("#maze-text", HTMLTextAreaElement),
    find("#text-messages", HTMLElement),
  );
  private readonly goalField = new GoalField((goal) => this.edit("goal", goal, ""));
  private readonly fields = new Fields<MazePuzzle>(this.root, (field, value, how) =>
    this.edit(field, value, how),
  );
  private readonly markExample = offerExamples(this.root, mazeExamples, (puzzle) =>
    this.shell.open({ puzzle: { ...puzzle, forget: this.forget } }),
  );

  constructor(
    private readonly searcher: Solver,
    private readonly shell: Shell,
  ) {
    this.surveyor = new Surveyor(searcher);
    onClick("#undo", () => this.travel("undo"));
    onClick("#redo", () => this.travel("redo"));
    offerCancel(
      this.root,
      () => this.inquiry.cancel(),
      () => this.solve(),
    );
    onClick(".copy-judge", () => this.copyForJudge(), this.root);
    onClick(".save-svg", () => this.savePicture(), this.root);
    acceptPaste(this.root, (maze) => this.replaceText(maze));
    document.addEventListener("keydown", (event) => this.onKey(event));
  }

  get edition(): MazeEdition {
    const { puzzle, project } = this.history.present;
    return { puzzle: { ...puzzle, forget: this.forget }, project };
  }

  get showsExample(): boolean {
    return (
      !this.edition.project && mazeExamples.some(({ puzzle }) => isSamePuzzle(puzzle, this.puzzle))
    );
  }

  get isBusy(): boolean {
    return this.inquiry.isBusy;
  }

  get found(): Partial<Findings> {
    return this.inquiry.found;
  }

  get status(): Status {
    return this.inquiry.explained;
  }

  get forgets(): boolean {
    return this.forget !== "";
  }

  /** The board of one level of a pack would take the place of them all. */
  get canPaint(): boolean {
    return !this.edition.project && (this.found.survey?.levels.length ?? 1) === 1;
  }

  hold(edition: MazeEdition): void {
    this.forget = edition.puzzle.forget;
    this.hasOwnRules = false;
    this.record(edition);
  }

  /** The text of a file, which may be the same one as before, saved again. */
  openText(maze: string): void {
    const { hasOwnRules } = this;
    this.shell.open({ puzzle: this.withText(maze) });
    this.hasOwnRules = hasOwnRules;
  }

  change(edition: MazeEdition, gesture?: unknown): void {
    this.record(edition, gesture);
    this.shell.onEdit();
    this.solve();
  }

  solve(): void {
    if (!this.edition.project) this.lastText = this.edition;
    this.player.leaveRoutes();
    void this.inquiry.begin(studyMaze(this.searcher, this.surveyor, this.edition));
    this.renderControls();
  }

  paint(painted: Board, gesture?: unknown): void {
    const { puzzle, board: before } = this;
    if (painted !== before) {
      const board = (this.board = painted.tidied(before));
      const have = withoutRubbedOut(puzzle.have, before, board);
      const spent = withoutRubbedOut(puzzle.spent, before, board);
      this.change(
        { puzzle: { ...puzzle, maze: board.text, as: board.notation.as, have, spent } },
        gesture,
      );
    }
    this.player.render();
  }

  retract(gesture: unknown): void {
    this.history.retract(gesture);
    this.change(this.edition);
  }

  beginWalk(onChange: () => void): Walk | undefined {
    const { call } = this.inquiry;
    return call && new Walk(this.errands, call, !this.found.reading?.plainRules, onChange);
  }

  restyle(): void {
    this.player.restyle();
    this.render();
  }

  private get puzzle(): MazePuzzle {
    return this.edition.puzzle;
  }

  private withText(maze: string): MazePuzzle {
    const keepsRules = this.hasOwnRules && !this.edition.project;
    return { ...(keepsRules ? this.puzzle : blankMaze), maze, level: "", forget: this.forget };
  }

  private replaceText(maze: string): void {
    this.pasted = maze;
    this.change({ puzzle: this.withText(maze) });
  }

  private record(edition: MazeEdition, gesture?: unknown): void {
    if (edition.project !== this.edition.project || !isSamePuzzle(edition.puzzle, this.puzzle))
      this.history.record(edition, gesture);
  }

  private edit(field: keyof MazePuzzle, value: string, how: string): void {
    if (field === "forget") {
      // Both waves are at hand, so nothing needs solving again.
      this.forget = value;
      this.shell.onEdit();
      this.render();
    } else if (field === "maze" && this.textBox.wasReplaced) {
      this.replaceText(value);
    } else {
      this.hasOwnRules ||= field !== "maze";
      const at = performance.now();
      const isKey = /^(insertText|insertLineBreak|insertComposition|deleteContent)/.test(how);
      const goesOn =
        isKey && field === this.typing.field && at - this.typing.at < pauseMilliseconds;
      this.typing = Object.assign(goesOn ? this.typing : {}, { field: isKey ? field : "", at });
      this.change({ ...this.edition, puzzle: { ...this.puzzle, [field]: value } }, this.typing);
    }
  }

  private travel(way: "undo" | "redo"): void {
    this.history[way]();
    this.shell.onEdit();
    this.solve();
  }

  /** The browser's own undo knows nothing of an edit by script, so the puzzle's fields use this. */
  private onKey(event: KeyboardEvent): void {
    const inOtherField = isTyping(event) && !(event.target as Element).matches("[name]");
    if (this.root.hidden || inOtherField || !(event.ctrlKey || event.metaKey)) return;
    const letter = letterOf(event);
    if (letter !== "Z" && letter !== "Y") return;
    event.preventDefault();
    const way = letter === "Y" || event.shiftKey ? "redo" : "undo";
    if (isTyping(event) || !this.player.undoInWalk(way)) this.travel(way);
  }

  private onNews(): void {
    const { reading, level } = this.found;
    const { puzzle, project } = this.edition;
    const isMap = reading?.fromEditor && puzzle.maze === this.pasted;
    if (!project && (level?.rules || isMap)) {
      // A game has its own tab, and a map needs the list of roles. The maze before it comes back.
      this.travel("undo");
      if (isMap) void this.shell.openFiles(pastedFile(puzzle.maze));
      else this.shell.open({ puzzle: { ...blankGame, game: puzzle.maze } });
      return;
    }
    // A dropped level has no text to draw while it is read again, so its last picture stays.
    if (reading || !project || this.status.kind !== "running") this.layBoard(reading);
    this.render();
  }

  /** A plain grid keeps its author's characters, so that painting changes only what is painted. */
  private layBoard(reading: Reading | undefined): void {
    const { maze, as } = this.edition.project ? blankMaze : this.puzzle;
    const written = Board.of(maze, Notation.of(as));
    const board =
      !reading || written.shows(reading) ? written : Board.spelling(reading, written.notation);
    if (board.text !== this.board.text || board.notation.as !== this.board.notation.as)
      this.board = board;
  }

  private copyForJudge(): void {
    const { reading } = this.found;
    if (reading) copyForJudge(mazeForJudge(reading, this.found.answer?.goal ?? reading.goal));
  }

  private async savePicture(): Promise<void> {
    const { call } = this.inquiry;
    if (!call) return;
    const { language } = words();
    await saveSvg(
      "maze.svg",
      this.errands.call("maze_svg", { ...call, ...this.player.pictured, language }),
    );
  }

  private render(): void {
    const { found, status } = this;
    const { puzzle, project } = this.edition;
    const error = status.kind === "refused" ? status.input : undefined;
    const warnings = found.reading?.warnings.map((one) => found.survey?.placed(one) ?? one) ?? [];
    this.fields.markInvalid(error?.field);
    this.renderControls();
    this.shell.filesView.show(this);
    this.textBox.render(project ? "" : "maze", error, warnings);
    showAssumptions(error ? [error, ...warnings] : warnings, puzzle.assume, (assume) =>
      this.change({ ...this.edition, puzzle: { ...this.puzzle, assume } }),
    );
    if (project) showFacts(project, found);
    find(".copy-judge", HTMLButtonElement, this.root).disabled = !this.found.reading || !!error;
    find(".save-svg", HTMLButtonElement, this.root).disabled = !isSettled(this.found.answer);
    this.player.render();
  }

  /** What was found is another puzzle's until render() follows, and so cannot be exported. */
  private renderControls(): void {
    const { puzzle, project } = this.edition;
    this.root.classList.toggle("has-files", project !== undefined);
    this.fields.show(puzzle);
    this.goalField.show(puzzle.goal);
    this.markExample(puzzle);
    find("#undo", HTMLButtonElement).disabled = !this.history.canUndo;
    find("#redo", HTMLButtonElement).disabled = !this.history.canRedo;
    for (const selector of [".copy-judge", ".save-svg"])
      find(selector, HTMLButtonElement, this.root).disabled = true;
  }
}
