// What is done with a maze once it is read: its route is played, it is painted, it is walked, or
// its trap is replayed. One timeline moves the walker and the wave together, since the wave
// reaches depth N just as a best route makes its move N.
import type { Status } from "../solver/inquiry";
import type { Cell, Direction, Playback } from "../solver/protocol";
import { find, onClick, setPressed, setText } from "../ui/dom";
import { Timeline } from "../ui/timeline";
import { showVerdict, type Verdict } from "../ui/verdict";
import { words } from "../words/language";
import type { Board } from "./board";
import { BoardView } from "./board_view";
import { currentInks } from "./inks";
import { keyChips } from "./key_chips";
import { Painter } from "./painter";
import type { Findings } from "./study";
import { stageAt } from "./trail";
import { answerVerdict, trapNote, trapVerdict, walkVerdict } from "./verdicts";
import type { Walk } from "./walk";
import { WaveView } from "./wave_view";

type Mode = "route" | "paint" | "walk" | "trap";

/** What the player shows, and its two ways to act on it. */
export interface Subject {
  readonly board: Board;
  readonly found: Partial<Findings>;
  readonly status: Status;
  readonly forgets: boolean;
  paint(board: Board, gesture?: unknown): void;
  beginWalk(onChange: () => void): Walk;
}

const arrowKeys: Partial<Record<string, Direction>> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

export class Player {
  private mode: Mode = "route";
  private walk: Walk | undefined;
  private inks = currentInks();
  private timed: { playback?: Playback; length?: number } = {};
  private readonly view = new BoardView();
  private readonly waveView = new WaveView();
  private readonly timeline: Timeline;
  private readonly painter: Painter;

  constructor(
    private readonly root: HTMLElement,
    private readonly subject: Subject,
  ) {
    const pace = { playing: 5, stepping: 10 };
    this.timeline = new Timeline(find(".timeline", HTMLElement, root), pace, () => this.draw());
    this.painter = new Painter(
      {
        board: () => subject.board,
        isPainting: () => this.mode === "paint",
        paint: (board, gesture) => subject.paint(board, gesture),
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
    onClick("#replay-wave", () => {
      this.timeline.jump(0);
      this.timeline.play();
    });
    onClick("#take-back", () => this.walk?.takeBack());
    onClick("#restart", () => this.walk?.restart());
    onClick("#switch-walker", () => this.walk?.switchWalker());
    root.addEventListener("keydown", (event) => this.onKey(event));
    for (const type of ["focus", "blur"])
      this.view.canvas.addEventListener(type, () => this.draw());
  }

  /** The maze changed, so a walk or a trap through it no longer stands. */
  leaveRoutes(): void {
    this.walk = undefined;
    if (this.mode !== "paint") this.mode = "route";
  }

  /** The theme, the language or the size of the window changed. */
  restyle(): void {
    this.inks = currentInks();
  }

  render(): void {
    if (this.root.hidden) return;
    const { board, found, status, forgets } = this.subject;
    this.renderModes();
    showVerdict(this.root, this.verdict(), status);
    setText(find("#trap-note", HTMLElement), this.mode === "trap" ? "" : trapNote(found, status));
    if (this.mode === "paint") this.painter.render(this.inks);
    this.view.lay(board, this.inks);
    this.waveView.explain(found, status, forgets);
    const { playback } = this;
    this.waveView.lay(board, this.inks, forgets, playback);

    const moves = playback?.steps.length ?? 0;
    const followsWave = this.mode === "route" || this.mode === "paint";
    const length = followsWave ? Math.max(moves, this.waveView.depth) : moves;
    if (playback !== this.timed.playback || length !== this.timed.length)
      this.timeline.reset(length);
    this.timed = { playback, length };
    this.timeline.render();
    this.draw();
  }

  private get playback(): Playback | undefined {
    const { answer, trap } = this.subject.found;
    if (this.mode === "walk") return this.walk?.playback;
    return this.mode === "trap" && trap?.outcome === "found" ? trap.route : answer?.route;
  }

  private verdict(): Verdict {
    const { board, found, status } = this.subject;
    const { playback } = this;
    if (playback && this.mode === "walk") return walkVerdict(playback, found);
    if (playback && this.mode === "trap") return trapVerdict(playback, board);
    return answerVerdict(found, status);
  }

  private enter(mode: Mode): void {
    this.mode = mode;
    if (mode === "walk") this.walk ??= this.subject.beginWalk(() => this.render());
    this.render();
    if (mode === "walk") this.view.canvas.focus({ preventScroll: true });
    if (mode === "trap") this.timeline.play();
  }

  private renderModes(): void {
    this.root.dataset.mode = this.mode;
    for (const button of this.root.querySelectorAll<HTMLElement>("button[data-mode]")) {
      setPressed(button, button.dataset.mode === this.mode);
    }
    find("button[data-mode=trap]", HTMLElement).hidden =
      this.subject.found.trap?.outcome !== "found";
    const switcher = find("#switch-walker", HTMLElement);
    switcher.hidden = (this.walk?.playback?.starts.length ?? 1) === 1;
    setText(switcher, words().movingWalker(this.walk?.activeWalker ?? 0));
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
      fault: this.faultyCell(),
    });
    this.waveView.draw(Math.floor(this.timeline.position));
    const hand = (playback && stageAt(playback, position)?.hand) ?? "";
    find(".hand", HTMLElement).hidden = !playback;
    find("#hand", HTMLElement).replaceChildren(...keyChips(hand));
  }

  /** A text that cannot be read is drawn as it stands, so its lines and columns are the board's. */
  private faultyCell(): Cell | undefined {
    const { board, status } = this.subject;
    if (status.kind !== "refused" || status.input.field !== "maze") return undefined;
    const { line, column } = status.input;
    return line > 0 && column > 0
      ? board.cellAt(line - 1, Math.min(column, board.width) - 1)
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
