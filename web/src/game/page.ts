// The game tab: it keeps the PuzzleScript source or the dropped files, and what has been found.
import type { Host } from "../files/files_view";
import { endingOf, pastedFile } from "../files/pasted";
import { packPath, type Edition } from "../files/project";
import { LevelInquiry, Surveyor } from "../files/survey";
import { isSamePuzzle, type GamePuzzle } from "../puzzle";
import type { Shell, Tab } from "../shell";
import { statusAfter, type Status } from "../solver/inquiry";
import type { GameFinding, LevelCall } from "../solver/protocol";
import { Solver } from "../solver/solver";
import { find, setText } from "../ui/dom";
import { offerExamples } from "../ui/examples";
import { Fields } from "../ui/fields";
import { FindingList } from "../ui/finding_list";
import { acceptPaste, TextBox } from "../ui/text_box";
import { offerCancel } from "../ui/verdict";
import { firstGame, gameExamples } from "./examples";
import { GamePlayer, type Subject } from "./player";
import { studyGame, type Findings } from "./study";

type GameEdition = Edition<GamePuzzle>;

const firstSeconds = 20;
/** Searching again gets this many times as long. */
const secondsFactor = 4;
const typingMilliseconds = 300;

export class GamePage implements Tab<GamePuzzle>, Host, Subject {
  readonly root = find("#game", HTMLElement);
  edition: GameEdition = { puzzle: firstGame };
  /** What it showed last without a project. */
  lastText = this.edition;
  private seconds = firstSeconds;
  /** Whether the source is still to be scrolled to its first mark. The user's typing comes first. */
  private seeksMark = true;
  private readonly searcher = new Solver();
  private readonly surveyor = new Surveyor(this.searcher);
  private readonly inquiry = new LevelInquiry<Findings>(this.root, () => this.render());
  private readonly player = new GamePlayer(this.root, this);
  private readonly source = new TextBox(
    find("#game-text", HTMLTextAreaElement),
    find("#game-messages", HTMLElement),
  );
  private readonly pack = new TextBox(
    find("#pack-text", HTMLTextAreaElement),
    find("#pack-messages", HTMLElement),
  );
  private readonly findings = new FindingList<GameFinding>(
    find("#game-report", HTMLElement),
    (finding) => this.showFinding(finding),
  );
  private readonly fields = new Fields<GamePuzzle>(this.root, (field, value, how) =>
    this.edit(field, value, how),
  );
  private readonly markExample = offerExamples(this.root, gameExamples, (puzzle) =>
    this.shell.open({ puzzle }),
  );

  constructor(private readonly shell: Shell) {
    offerCancel(
      this.root,
      () => this.inquiry.cancel(),
      () => {
        this.seconds *= secondsFactor;
        this.begin(0);
      },
    );
    acceptPaste(this.root, (text) => shell.openFiles(pastedFile(text)));
  }

  get showsExample(): boolean {
    const { puzzle, project } = this.edition;
    return (
      !project &&
      gameExamples.some((example) => isSamePuzzle(example.puzzle, { ...puzzle, level: "" }))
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

  get call(): LevelCall | undefined {
    return this.inquiry.call;
  }

  hold(edition: GameEdition): void {
    this.edition = edition;
    this.seeksMark = true;
  }

  change(edition: GameEdition): void {
    this.hold(edition);
    this.shell.onEdit();
    this.solve();
  }

  solve(delayMilliseconds = 0): void {
    this.seconds = firstSeconds;
    if (!this.edition.project) this.lastText = this.edition;
    this.player.leaveRoutes();
    this.begin(delayMilliseconds);
    this.renderFields();
  }

  restyle(): void {
    this.render();
  }

  private begin(delayMilliseconds: number): void {
    const effort = { seconds: this.seconds, delayMilliseconds };
    void this.inquiry.begin(studyGame(this.searcher, this.surveyor, this.edition, effort));
  }

  /** The path of the file that the source's box shows. */
  private get sourcePath(): string {
    const { project } = this.edition;
    return project ? (project.shown?.rules ?? "") : "game";
  }

  /** In a project, the source that is typed takes the place of its file. */
  private edit(field: keyof GamePuzzle, value: string, how: string): void {
    const before = this.edition;
    const { puzzle, project } = before;
    const isReplaced =
      field === "game" ? this.source.wasReplaced : field === "pack" && this.pack.wasReplaced;
    const fresh = { level: "", ...(field === "pack" && { ending: endingOf(value) }) };
    this.seeksMark = isReplaced;
    this.edition =
      project && field === "game"
        ? {
            puzzle,
            project: { ...project, files: { ...project.files, [`/${this.sourcePath}`]: value } },
          }
        : { puzzle: { ...puzzle, [field]: value, ...(isReplaced && fresh) }, project };
    this.shell.onEdit();
    this.solve(typingMilliseconds);
    if (field === "game" && isReplaced && how === "insertFromPaste")
      this.passOnLevels(value, before).catch(statusAfter);
  }

  /** A maze or a pack that is pasted over the source is opened as a file, and the source comes back. */
  private async passOnLevels(text: string, before: GameEdition): Promise<void> {
    const { edition } = this;
    const path = `text${endingOf(text)}`;
    const { kind } = await this.searcher.call("file_identity", { [`/${path}`]: text, path });
    if (edition !== this.edition || !["maze", "pack", "levels"].includes(kind)) return;
    this.change(before);
    await this.shell.openFiles(pastedFile(text));
  }

  private showFinding(finding: GameFinding): void {
    if (finding.line) this.source.scrollTo(finding.line);
    if (finding.inputs === undefined) return;
    void this.player.show(finding);
    find("#game-frame", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  private renderFields(): void {
    const { puzzle, project } = this.edition;
    const file = project?.files[`/${this.sourcePath}`] ?? "";
    const game = typeof file === "string" ? file : (this.found.source ?? this.source.box.value);
    this.root.classList.toggle("has-files", project !== undefined);
    this.root.classList.toggle("has-pack", project !== undefined || puzzle.pack + puzzle.as !== "");
    this.fields.show(project ? { ...puzzle, game } : puzzle);
    this.markExample({ ...puzzle, level: "" });
    setText(find("#game-file", HTMLElement), project ? this.sourcePath : "");
  }

  private render(): void {
    if (this.root.hidden) return;
    const { found, status } = this;
    const error = status.kind === "refused" ? status.input : undefined;
    const isInPack = !this.edition.project && error?.field === packPath(this.edition.puzzle);
    const warnings = found.answer?.warnings ?? [];
    const hasFiles = this.edition.project !== undefined;
    const lines = found.check?.findings.flatMap(({ line }) => line ?? []) ?? [];
    this.renderFields();
    this.fields.markInvalid(
      isInPack ? "pack" : error?.field === this.sourcePath ? "game" : error?.field,
    );
    this.shell.filesView.show(this);
    this.source.render(
      this.sourcePath,
      isInPack ? undefined : error,
      hasFiles ? warnings : [],
      lines,
    );
    this.pack.render(error?.field ?? "", isInPack ? error : undefined, hasFiles ? [] : warnings);
    const [mark] = error?.field === this.sourcePath ? [error.line] : lines;
    if (mark && this.seeksMark && !this.isBusy) {
      this.source.scrollTo(mark);
      this.seeksMark = false;
    }
    this.findings.render(found.check, status);
    this.player.render();
  }
}
