// What `fewest check` finds: a line that sums it up, and a button for each finding.
import type { Status } from "../solver/inquiry";
import type { Check, Finding } from "../solver/protocol";
import { sentence, words } from "../words/language";
import { find, html, setText } from "./dom";

/** More rows than these would be slow to lay out, and nobody would read them. */
const mostRows = 500;

export function listButtons<Item>(
  list: HTMLElement,
  items: Item[],
  contentOf: (item: Item, index: number) => Node[],
  onChoose: (item: Item) => void,
): void {
  const rows = items.slice(0, mostRows).map((item, index) => {
    const button = html("button", { type: "button" }, ...contentOf(item, index));
    button.addEventListener("click", () => onChoose(item));
    return html("li", {}, button);
  });
  if (items.length > mostRows) rows.push(html("li", {}, words().andMore(items.length - mostRows)));
  list.replaceChildren(...rows);
}

function summaryOf(check: Check | undefined, status: Status): string {
  const say = words();
  if (!check) return status.kind === "running" ? say.labels.checking : say.labels.notChecked;
  const count = (severity: string) =>
    check.findings.filter((one) => one.severity === severity).length;
  const open = check.isComplete ? "" : ` ${say.labels.checkIncomplete}`;
  return say.faultsAndNotes(count("fault"), count("note")) + open;
}

export class FindingList<Kind extends Finding> {
  private laidFor: unknown[] = [];

  constructor(
    private readonly root: HTMLElement,
    private readonly onChoose: (finding: Kind) => void,
  ) {}

  render(check: (Check & { findings: Kind[] }) | undefined, status: Status): void {
    const say = words();
    const summary = find(".lesson", HTMLElement, this.root);
    setText(summary, summaryOf(check, status));
    summary.dataset.tone = { fine: "good", fault: "bad", unknown: "open" }[
      check?.verdict ?? "unknown"
    ];
    if (check === this.laidFor[0] && say === this.laidFor[1]) return;
    this.laidFor = [check, say];
    const findings: Kind[] = check?.findings ?? [];
    const ordered = ["fault", "note", "allowed"].flatMap((wanted) =>
      findings.filter(({ severity }) => severity === wanted),
    );
    const contentOf = (finding: Kind) => [
      html("span", { class: `badge ${finding.severity}` }, say.severities[finding.severity]),
      html("span", { "data-kind": finding.kind }, sentence(finding.words)),
    ];
    listButtons(find("ul", HTMLElement, this.root), ordered, contentOf, this.onChoose);
  }
}
