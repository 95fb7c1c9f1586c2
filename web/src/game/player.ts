// What is done with a game's level: its best route or a finding's is shown, or the user plays it.
import { statusAfter, type Status } from "../solver/inquiry";
import type { Film, GameFinding, Input, LevelCall } from "../solver/protocol";
import { Solver } from "../solver/solver";
import { find, html, onClick, setText, showMode } from "../ui/dom";
import { arrowKeys, isTyping, letterOf } from "../ui/keys";
import { saveSvg } from "../ui/sharing";
import { Timeline } from "../ui/timeline";
import { showVerdict, type Verdict } from "../ui/verdict";
import { Viewport } from "../ui/viewport";
import { words } from "../words/language";
import { Play } from "./play";
import { cellsAt, namesIn, playerCell, SpriteSheet } from "./sprites";
import type { Findings } from "./study";
import { answerVerdict, findingVerdict, hintOf, playVerdict, trapNote, trapOf } from "./verdicts";

export interface Subject {
  readonly found: Partial<Findings>;
  readonly status: Status;
  /** Nothing until the level is known. */
  readonly call: LevelCall | undefined;
}

/** In CSS pixels. A cell of sprites is sharp at a multiple of five. */
const largestCell = 60;
const shortestSwipe = 24;

const letterKeys: Partial<Record<string, Input>> = { W: "U", S: "D", A: "L", D: "R", X: "X" };

export class GamePlayer {
  private mode: "route" | "play" | "finding" = "route";
  private play: Play | undefined;
  /** The finding that was clicked, and its film once that has come. */
  private replay: { finding: GameFinding; film?: Film } | undefined;
  private timed: Film | undefined;
  private readonly solvers = { mover: new Solver(), adviser: new Solver() };
  private readonly viewport = new Viewport<SpriteSheet>(
    find("#game-frame", HTMLElement),
    () => this.draw(),
    () => this.mode !== "play",
  );
  private readonly timeline: Timeline;

  constructor(
    private readonly root: HTMLElement,
    private readonly subject: Subject,
  ) {
    const pace = { playing: 5, stepping: 100 };
    this.timeline = new Timeline(find(".timeline", HTMLElement, root), pace, () => this.follow());
    onClick("[data-mode=route]", () => this.enter("route"), root);
    onClick("[data-mode=play]", () => this.enter("play"), root);
    onClick("[data-mode=trap]", () => this.show(trapOf(subject.found)), root);
    for (const button of root.querySelectorAll<HTMLElement>("[data-move]"))
      button.addEventListener("click", () => this.move(button.dataset.move as Input));
    onClick(".take-back", () => this.play?.takeBack(), root);
    onClick(".restart", () => this.play?.restart(), root);
    onClick("#next-move", () => this.play?.askForHint());
    onClick(".save-svg", () => this.savePicture(), root);
    document.addEventListener("keydown", (event) => this.onKey(event));
    this.followPointer();
  }

  /** The level or its rules changed. One who was playing starts again. */
  leaveRoutes(): void {
    this.play?.end();
    this.play = this.replay = undefined;
    if (this.mode === "finding") this.mode = "route";
  }

  async show(finding: GameFinding | undefined): Promise<void> {
    const { call } = this.subject;
    if (finding?.inputs === undefined || !call) return;
    const replay: GamePlayer["replay"] = (this.replay = { finding });
    this.enter("finding");
    try {
      replay.film = await this.solvers.mover.call("game_play", { ...call, moves: finding.inputs });
    } catch (error) {
      statusAfter(error);
    }
    if (replay !== this.replay || this.mode !== "finding") return;
    this.render();
    this.timeline.play();
  }

  render(): void {
    const { root } = this;
    const { found, status, call } = this.subject;
    if (root.hidden) return;
    if (this.mode === "play" && call && this.canPlay)
      this.play ??= new Play(this.solvers, call, found.answer, () => this.render());
    const { film } = this;
    const isOutOfTime = found.answer?.isOutOfTime ?? false;
    showVerdict(root, this.verdict(), status, isOutOfTime || found.check?.isComplete === false);
    this.renderControls();
    setText(
      find(".trap-note", HTMLElement, root),
      this.mode === "route" ? trapNote(found, status) : "",
    );
    setText(find("#game-title", HTMLElement), found.film?.title ?? "");
    // While a level is read again its last picture stays, so that the page does not jump.
    if (film || status.kind !== "running") root.classList.toggle("blank", !film);
    this.timeline.render();
    if (!film) return;
    const room = { height: Math.max(300, innerHeight * 0.55), cell: largestCell };
    const { canvas } = this.viewport;
    this.viewport.lay([film], (width) => new SpriteSheet(canvas, film, { ...room, width }));
    if (film !== this.timed) {
      this.timed = film;
      this.timeline.reset(film.frames.at(-1)?.played ?? 0);
      // The end of a win no longer shows the puzzle.
      if (this.mode === "route") this.timeline.jump(0);
    }
    this.draw();
  }

  /** Chance and a clock cannot be played by a rule of one input a move. */
  private get canPlay(): boolean {
    return this.subject.found.film !== undefined && this.subject.status.kind !== "refused";
  }

  private get playing(): Play | undefined {
    return this.mode === "play" && this.canPlay ? this.play : undefined;
  }

  private get replaying(): GamePlayer["replay"] {
    return this.mode === "finding" ? this.replay : undefined;
  }

  private get film(): Film | undefined {
    return this.playing?.film ?? this.replaying?.film ?? this.subject.found.film;
  }

  private get moves(): string {
    return (
      this.playing?.moves ??
      this.replaying?.finding.inputs ??
      this.subject.found.answer?.inputs ??
      ""
    );
  }

  private get cells(): number[] {
    const { film } = this;
    return film
      ? cellsAt(film, this.playing ? this.moves.length : Math.round(this.timeline.position))
      : [];
  }

  private verdict(): Verdict {
    const { found, status } = this.subject;
    if (this.playing) return playVerdict(this.playing, found);
    return this.replaying ? findingVerdict(this.replaying.finding) : answerVerdict(found, status);
  }

  private enter(mode: GamePlayer["mode"]): void {
    this.mode = mode;
    this.render();
    if (mode !== "play") return;
    this.viewport.canvas.focus({ preventScroll: true });
    find(".detail", HTMLElement, this.root).scrollIntoView({ block: "nearest" });
  }

  private move(input: Input): void {
    if (input === "X" && !this.film?.hasAction) return;
    if (this.mode !== "play") this.enter("play");
    this.playing?.move(input);
  }

  private renderControls(): void {
    const { root, playing, replaying } = this;
    const { found } = this.subject;
    const replayed = replaying && (replaying.finding.kind === "soft-lock" ? "trap" : "bypass");
    showMode(root, playing ? "play" : (replayed ?? "route"));
    find("button[data-mode=trap]", HTMLElement, root).hidden = !trapOf(found);
    find("button[data-mode=play]", HTMLButtonElement, root).disabled = !this.canPlay;
    find("[data-move=X]", HTMLElement, root).hidden = !found.film?.hasAction;
    const hint = playing && hintOf(playing);
    for (const button of root.querySelectorAll<HTMLElement>("[data-move]"))
      button.classList.toggle("hinted", button.dataset.move === hint);
    find("#next-move", HTMLButtonElement).disabled = playing?.film?.wins ?? true;
    find(".save-svg", HTMLButtonElement, root).disabled = !this.canPlay;
  }

  private follow(): void {
    const { film } = this;
    if (film) this.viewport.reveal(playerCell(film, this.cells));
    this.draw();
  }

  private draw(): void {
    if (!this.film) return;
    this.viewport.sheet?.draw(this.cells);
    const { moves } = this;
    const made = this.playing ? moves.length : Math.round(this.timeline.position);
    find("#inputs", HTMLElement).replaceChildren(
      html("b", {}, moves.slice(0, made)),
      moves.slice(made),
    );
  }

  private async savePicture(): Promise<void> {
    const { call } = this.subject;
    if (!call) return;
    const picture = {
      moves: this.moves,
      caption: this.verdict().headline,
      language: words().language,
    };
    await saveSvg("game.svg", this.solvers.mover.call("game_svg", { ...call, ...picture }));
  }

  /** In play a swipe is a move, and two fingers zoom. */
  private followPointer(): void {
    const { canvas } = this.viewport;
    let from: PointerEvent | undefined;
    canvas.addEventListener("pointerdown", (event) => (from = event.isPrimary ? event : undefined));
    canvas.addEventListener("pointerup", ({ clientX, clientY }) => {
      const [x, y] = [clientX - (from?.clientX ?? clientX), clientY - (from?.clientY ?? clientY)];
      from = undefined;
      if (!this.playing || Math.hypot(x, y) < shortestSwipe) return;
      if (Math.abs(x) > Math.abs(y)) this.move(x < 0 ? "L" : "R");
      else this.move(y < 0 ? "U" : "D");
    });
    // Chromium would take a quick swipe for a fling, and the next tap for its end.
    canvas.addEventListener("touchmove", (event) => this.playing && event.preventDefault(), {
      passive: false,
    });
    canvas.addEventListener("pointermove", (event) => {
      const { film } = this;
      const cell = this.viewport.sheet?.cellUnder(event) ?? 0;
      canvas.title = film ? namesIn(film, this.cells[cell]).join(", ") : "";
    });
  }

  /** The keys are PuzzleScript's own. Outside play, only the board takes them. */
  private onKey(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isOnBoard = target === this.viewport.canvas;
    const isTaken = isTyping(event) || target instanceof HTMLSelectElement;
    if (this.root.hidden || isTaken || altKey || !(isOnBoard || this.playing)) return;
    const letter = letterOf(event);
    if ((ctrlKey || metaKey) && letter !== "Z") return;
    const isAction = isOnBoard && (key === " " || key === "Enter");
    const input = arrowKeys[key] ?? letterKeys[letter] ?? (isAction ? "X" : undefined);
    if (input) this.move(input);
    else if (letter === "Z" || key === "Backspace") this.playing?.takeBack();
    else if (letter === "R") this.playing?.restart();
    else if (letter === "H") this.playing?.askForHint();
    else return;
    event.preventDefault();
  }
}
