// The route as a table, with the move that was made last marked.
import type { JugsAnswer } from "../solver/protocol";
import { find, html } from "../ui/dom";
import { words } from "../words/language";
import { jugName } from "./amounts";

export class MoveList {
  private readonly scroller = find("#jug-moves", HTMLElement);
  private rows: HTMLElement[] = [];
  private marked: HTMLElement | undefined;

  constructor(private readonly onPick: (step: number) => void) {}

  lay(answer: JugsAnswer | undefined): void {
    const say = words();
    this.rows = [];
    this.scroller.replaceChildren();
    if (!answer) return;
    const body = html("tbody", {}, this.row("0", say.labels.start, answer.start));
    let expected = 1n;
    for (const { number, from, to, after } of answer.route) {
      const skipped = BigInt(number) - expected;
      if (skipped > 0n) {
        const gap = html("td", { colspan: after.length + 2 }, say.movesLeftOut(skipped));
        body.append(html("tr", { class: "gap" }, gap));
      }
      const name = (jug?: number) => (jug === undefined ? undefined : jugName(jug));
      body.append(this.row(number, say.jugMove(name(from), name(to)), after));
      expected = BigInt(number) + 1n;
    }
    const headings = ["#", say.labels.move, ...answer.capacities.map((_, jug) => jugName(jug))];
    const head = html(
      "tr",
      {},
      ...headings.map((heading) => html("th", { scope: "col" }, heading)),
    );
    this.scroller.append(html("table", {}, html("thead", {}, head), body));
    // A number that runs over the edge would read as a smaller one.
    this.scroller.classList.remove("wrapped");
    this.scroller.classList.toggle(
      "wrapped",
      this.scroller.scrollWidth > this.scroller.clientWidth,
    );
  }

  mark(step: number): void {
    const row = this.rows[step];
    if (!row || row === this.marked) return;
    this.marked?.removeAttribute("aria-current");
    this.marked = row;
    row.ariaCurrent = "step";
    this.scroller.scrollTop = row.offsetTop - this.scroller.clientHeight / 2;
  }

  private row(number: string, move: string, held: string[]): HTMLElement {
    const amounts = held.map((amount, jug) => html("td", { "data-jug": jugName(jug) }, amount));
    const row = html("tr", {}, html("td", {}, number), html("td", {}, move), ...amounts);
    const step = this.rows.push(row) - 1;
    row.addEventListener("click", () => this.onPick(step));
    return row;
  }
}
