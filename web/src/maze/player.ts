// What is done with a maze once it is read: its route is played, it is painted, it is walked, or
// its trap is replayed. The timeline moves the walker, and the wave and the list of legs follow.
import type { Status } from "../solver/inquiry";
import type { Cell, Direction, Finding, Playback } from "../solver/protocol";
import { find, onClick, setText, showMode } from "../ui/dom";
import { arrowKeys } from "../ui/keys";
import { Timeline } from "../ui/timeline";
import { showVerdict, type Verdict } from "../ui/verdict";
import { words } from "../words/language";
import type { Board } from "./board";
import { BoardView } from "./board_view";
import { currentInks } from "./inks";
import { keyChips } from "./key_chips";
import { Painter } from "./painter";
import { ReportView } from "./report_view";
import { worstTrap, type Findings } from "./study";
import { cellAt, movesOf, stageAt } from "./trail";
import { answerVerdict, trapNote, trapVerdict, walkVerdict } from "./verdicts";
import type { Walk } from "./walk";
import { WaveView } from "./wave_view";

type Mode = "route" | "paint" | "walk" | "trap";

/** What the player shows, and its ways to act on it. */
export interface Subject {
  readonly board: Board;
  readonly found: Partial<Findings>;
  readonly status: Status;
  readonly forgets: boolean;
  readonly canPaint: boolean;
  paint(board: Board, gesture?: unknown): void;
  retract(gesture: unknown): void;
  beginWalk(onChange: () => void): Walk | undefined;
}

/** The search of a larger board needs the whole width of the page for its numbers. */
const widestBeside = 28;

export class Player {
  private mode: Mode = "route";
  private walk: Walk | undefined;
  private inks = currentInks();
  private timed: Playback | undefined;
  /** The finding that was clicked. */
  private finding: Finding | undefined;
  private readonly view = new BoardView(
    () => this.draw(),
    () => this.mode === "paint",
  );
  private readonly waveView = new WaveView();
  private readonly report = new ReportView(
    (finding) => this.showFinding(finding),
    (position) => this.timeline.jump(position),
  );
  private readonly timeline: Timeline;
  private readonly painter: Painter;

  constructor(
    private readonly root: HTMLElement,
    private readonly subject: Subject,
  ) {
    const pace = { playing: 5, stepping: 10 };
    this.timeline = new Timeline(find(".timeline", HTMLElement, root), pace, () => this.onMove());
    this.painter = new Painter(
      {
        board: () => subject.board,
        isPainting: () => this.mode === "paint",
        paint: (board, gesture) => subject.paint(board, gesture),
        retract: (gesture) => subject.retract(gesture),
        render: () => this.render(),
      },
      this.view,
    );
    for (const button of root.querySelectorAll<HTMLElement>("button[data-mode]")) {
      button.addEventListener("click", () => this.enter(button.dataset.mode as Mode));
    }
    for (const button of root.querySelectorAll<HTMLElement>("[data-move]")) {
      button.addEventListener("click", () => this.walk?.move(button.dataset.move as Direction));
    }
    onClick("#take-back", () => this.walk?.takeBack());
    onClick("#restart", () => this.walk?.restart());
    onClick("#switch-walker", () => this.walk?.switchWalker());
    root.addEventListener("keydown", (event) => this.onKey(event));
    for (const type of ["focus", "blur"])
      this.view.canvas.addEventListener(type, () => this.draw());
  }

  /** The maze changed, so a walk or a trap through it no longer stands. */
  leaveRoutes(): void {
    this.walk = this.finding = undefined;
    if (this.mode !== "paint") this.mode = "route";
  }

  /** In a walk, what is undone is a move. False in any other mode. */
  undoInWalk(way: "undo" | "redo"): boolean {
    if (this.mode === "walk" && way === "undo") this.walk?.takeBack();
    return this.mode === "walk";
  }

  /** The route that a saved picture shows, and what is said of it. */
  get pictured(): { moves: string; caption: string } {
    const trap = this.mode === "trap" ? this.trap : undefined;
    const moves = movesOf(trap?.trap ?? this.subject.found.answer?.route).join("");
    return { moves, caption: trap ? trapVerdict(trap).headline : "" };
  }

  /** The theme, the language or the size of the window changed. */
  restyle(): void {
    this.inks = currentInks();
  }

  render(): void {
    if (this.root.hidden) return;
    const { board, found, status, forgets } = this.subject;
    if (this.mode === "walk") this.walk ??= this.subject.beginWalk(() => this.render());
    if (this.mode === "paint" && !this.subject.canPaint) this.mode = "route";
    this.renderModes();
    showVerdict(this.root, this.verdict(), status);
    setText(find("#trap-note", HTMLElement), this.mode === "trap" ? "" : trapNote(found, status));
    if (this.mode === "paint") this.painter.render(this.inks);
    this.root.classList.toggle("wide", Math.max(board.width, board.height) > widestBeside);
    this.view.lay(board, this.inks, found.reading);
    const { playback } = this;
    this.waveView.explain(found, status, forgets);
    this.waveView.lay(board, this.inks, forgets, playback);
    this.report.render(found, status, playback);
    if (playback !== this.timed) {
      this.timed = playback;
      this.timeline.reset(playback?.steps.length ?? 0);
    }
    this.timeline.render();
    this.draw();
  }

  private get trap(): Finding | undefined {
    return this.finding?.trap ? this.finding : worstTrap(this.subject.found.check);
  }

  private get playback(): Playback | undefined {
    if (this.mode === "walk") return this.walk?.playback;
    return (this.mode === "trap" ? this.trap?.trap : undefined) ?? this.subject.found.answer?.route;
  }

  private verdict(): Verdict {
    const { board, found, status } = this.subject;
    const { playback, walk, trap } = this;
    if (playback && walk && this.mode === "walk") return walkVerdict(walk, playback, board, found);
    return trap && this.mode === "trap" ? trapVerdict(trap) : answerVerdict(found, status);
  }

  private showFinding(finding: Finding): void {
    this.finding = finding;
    this.enter(finding.trap ? "trap" : "route");
    if (!finding.trap) this.view.viewport.reveal(finding.cell);
    this.draw();
    this.view.canvas.scrollIntoView({ block: "nearest" });
  }

  private onMove(): void {
    const { playback } = this;
    const { position } = this.timeline;
    const isOver = this.mode !== "walk" && position === (playback?.steps.length ?? 0);
    this.waveView.goTo(isOver ? undefined : Math.floor(position));
    if (playback && this.mode !== "paint") this.view.viewport.reveal(cellAt(playback, position));
    this.draw();
  }

  private enter(mode: Mode): void {
    this.mode = mode;
    this.render();
    if (mode === "walk") this.view.canvas.focus({ preventScroll: true });
    if (mode === "trap") this.timeline.play();
  }

  private renderModes(): void {
    showMode(this.root, this.mode);
    find("button[data-mode=trap]", HTMLElement).hidden = !this.trap;
    find("button[data-mode=paint]", HTMLElement).hidden = !this.subject.canPaint;
    const switcher = find("#switch-walker", HTMLElement);
    switcher.hidden = (this.walk?.playback?.starts.length ?? 1) === 1;
    setText(switcher, words().movingWalker(this.walk?.walker ?? 0));
  }

  private draw(): void {
    const { playback, mode } = this;
    // While painting, the maze is shown as it is before the first move, with the route faint.
    const position = mode === "paint" ? 0 : this.timeline.position;
    const showsCursor = mode === "paint" && this.view.canvas.matches(":focus-visible");
    this.view.draw({
      playback,
      position,
      colour: mode === "trap" ? "bad" : "accent",
      rival: mode === "walk" && playback?.wins ? this.subject.found.answer?.route : undefined,
      cursor: showsCursor ? this.painter.cursor : undefined,
      fault: this.faultyCell() ?? (mode === "trap" ? this.trap : this.finding)?.cell,
    });
    this.report.mark(position);
    const hand = (playback && stageAt(playback, position)?.hand) ?? [];
    find(".hand", HTMLElement).hidden = !playback;
    find("#hand", HTMLElement).replaceChildren(...keyChips(hand));
  }

  /** A text that cannot be read is drawn as it stands, so its lines and columns are the board's. */
  private faultyCell(): Cell | undefined {
    const { board, status } = this.subject;
    if (status.kind !== "refused" || status.input.field !== "maze") return undefined;
    const { line, column } = status.input;
    const row = line - (board.hasSizeLine ? 2 : 1);
    return row >= 0 && column > 0
      ? board.cellAt(row, Math.min(column, board.width) - 1)
      : undefined;
  }

  private onKey(event: KeyboardEvent): void {
    const onBoard = event.target === this.view.canvas;
    const onWalkButton = this.mode === "walk" && event.target instanceof HTMLButtonElement;
    if (!(onBoard || onWalkButton) || event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = arrowKeys[event.key];
    if (this.mode === "paint") {
      if (direction) this.painter.moveCursor(direction);
      else if (!this.painter.press(event.key)) return;
      this.view.viewport.reveal(this.painter.cursor);
      this.draw();
    } else if (direction) {
      if (this.mode !== "walk") this.enter("walk");
      this.walk?.move(direction);
    } else if (event.key === "Backspace" && this.mode === "walk") {
      this.walk?.takeBack();
    } else {
      return;
    }
    event.preventDefault();
  }
}
