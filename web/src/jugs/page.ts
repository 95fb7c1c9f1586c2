// The jugs tab.
import type { Edition } from "../files/project";
import type { JugsPuzzle } from "../puzzle";
import type { Shell, Tab } from "../shell";
import { Inquiry } from "../solver/inquiry";
import { isSettled, type JugsAnswer } from "../solver/protocol";
import { Solver } from "../solver/solver";
import { find, onClick, setText } from "../ui/dom";
import { offerExamples } from "../ui/examples";
import { Fields } from "../ui/fields";
import { copyForJudge, saveSvg } from "../ui/sharing";
import { Timeline } from "../ui/timeline";
import {
  limitVerdict,
  offerCancel,
  showVerdict,
  verdictOfStatus,
  type Verdict,
} from "../ui/verdict";
import { told, words } from "../words/language";
import { momentAt } from "./amounts";
import { firstJugs, jugsExamples } from "./examples";
import { jugsForJudge } from "./judge";
import { MoveList } from "./move_list";
import { Rectangle } from "./rectangle";
import { drawVessels } from "./vessels";

function atLeastFor({ minimize }: JugsPuzzle): (bound: bigint) => string {
  return minimize ? words().atLeastWater : words().atLeast;
}

function verdictOf(answer: JugsAnswer, puzzle: JugsPuzzle): Verdict {
  const say = words();
  switch (answer.outcome) {
    case "solved": {
      const detail = answer.water
        ? say.leastWater(BigInt(answer.water))
        : say.labels.fewestJugMoves;
      return { tone: "good", headline: say.jugMoves(BigInt(answer.length)), detail };
    }
    case "unsolvable":
      return {
        tone: "bad",
        headline: say.labels.unsolvable,
        detail: told(answer.reason),
      };
    case "stopped":
      return limitVerdict(atLeastFor(puzzle)(BigInt(answer.lowerBound)));
  }
}

export class JugsPage implements Tab<JugsPuzzle> {
  readonly root = find("#jugs", HTMLElement);
  private puzzle = firstJugs;
  private readonly searcher = new Solver();
  private readonly inquiry = new Inquiry<{ answer: JugsAnswer }>(this.root, () => this.onNews());
  private readonly fields = new Fields<JugsPuzzle>(this.root, (field, value) =>
    this.edit({ ...this.puzzle, [field]: value }),
  );
  private readonly markExample = offerExamples(this.root, jugsExamples, (puzzle) =>
    this.shell.open({ puzzle }),
  );
  private readonly timeline = new Timeline(
    find(".timeline", HTMLElement, this.root),
    { playing: 0.9, stepping: 1.6 },
    () => this.draw(),
  );
  private readonly moveList = new MoveList((step) => this.timeline.jump(step));
  private rectangle: Rectangle | undefined;

  constructor(private readonly shell: Shell) {
    offerCancel(
      this.root,
      () => this.inquiry.cancel(),
      () => this.solve(),
    );
    onClick(
      ".copy-judge",
      () => this.answer && copyForJudge(jugsForJudge(this.puzzle, this.answer)),
      this.root,
    );
    onClick(
      ".save-svg",
      () => this.answer?.svg && saveSvg("jugs.svg", told(this.answer.svg)),
      this.root,
    );
  }

  get edition(): Edition<JugsPuzzle> {
    return { puzzle: this.puzzle };
  }

  get isBusy(): boolean {
    return this.inquiry.isBusy;
  }

  hold({ puzzle }: Edition<JugsPuzzle>): void {
    this.puzzle = puzzle;
  }

  solve(): void {
    const { puzzle, searcher } = this;
    this.fields.show(puzzle);
    this.markExample(puzzle);
    this.enableExports(false);
    void this.inquiry.begin(async function* (watch) {
      yield { answer: await searcher.call("jugs_solve", puzzle, watch) };
    });
  }

  restyle(): void {
    if (this.root.hidden) return;
    const { answer } = this;
    const { status } = this.inquiry;
    showVerdict(
      this.root,
      answer ? verdictOf(answer, this.puzzle) : verdictOfStatus(status, atLeastFor(this.puzzle)),
      status,
    );
    this.fields.markInvalid(status.kind === "refused" ? status.input.field : undefined);
    this.enableExports(isSettled(answer) && !this.isBusy);
    this.layRectangle();
    this.moveList.lay(answer);
    this.timeline.render();
    this.draw();
  }

  private get answer(): JugsAnswer | undefined {
    return this.inquiry.found.answer;
  }

  private edit(puzzle: JugsPuzzle): void {
    this.puzzle = puzzle;
    this.shell.onEdit();
    this.solve();
  }

  /** While a search runs, the answer that is still up is another puzzle's. */
  private enableExports(enabled: boolean): void {
    for (const selector of [".copy-judge", ".save-svg"]) {
      find(selector, HTMLButtonElement, this.root).disabled = !enabled;
    }
  }

  private onNews(): void {
    const route = this.answer?.route ?? [];
    this.rectangle = undefined;
    this.timeline.reset(route.length, (step) => route[step - 1]?.number ?? "0");
    this.restyle();
  }

  private layRectangle(): void {
    const { answer } = this;
    const { labels } = words();
    const isPair = answer?.capacities.length === 2;
    const states = find("#states", HTMLElement);
    states.classList.toggle("empty", !isPair);
    states.classList.toggle("dotted", Boolean(answer?.lattice.length));
    setText(
      find("#states .lesson", HTMLElement),
      isPair ? labels.rectangleLesson : labels.rectangleNeedsTwo,
    );
    const pick = (held: string[]) =>
      this.edit({ ...this.puzzle, goal: "exactly", amount: held.join(", ") });
    this.rectangle = isPair
      ? new Rectangle(find("#rectangle", SVGSVGElement), answer, pick)
      : undefined;
  }

  private draw(): void {
    const { answer } = this;
    const { position } = this.timeline;
    const vessels = find("#vessels", SVGSVGElement);
    if (!answer) {
      vessels.replaceChildren();
      return;
    }
    const moment = momentAt(answer, position);
    drawVessels(vessels, answer.capacities, moment);
    this.rectangle?.draw(position, moment);
    this.moveList.mark(Math.ceil(position));
  }
}
