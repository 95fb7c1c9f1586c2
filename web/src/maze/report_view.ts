// What `fewest check` finds, and the route as a list of legs.
import type { Status } from "../solver/inquiry";
import type { Finding, Playback } from "../solver/protocol";
import { find, html } from "../ui/dom";
import { FindingList, listButtons } from "../ui/finding_list";
import { told, words } from "../words/language";
import type { Findings } from "./study";

export class ReportView {
  private readonly findings: FindingList<Finding>;
  private readonly legs = find("#legs", HTMLElement);
  private playback: Playback | undefined;
  private language = "";

  constructor(
    onFinding: (finding: Finding) => void,
    private readonly onLeg: (position: number) => void,
  ) {
    this.findings = new FindingList(find("#report", HTMLElement), onFinding);
  }

  render(found: Partial<Findings>, status: Status, playback: Playback | undefined): void {
    const { language } = words();
    this.findings.render(found.check, status);
    if (playback !== this.playback || language !== this.language)
      this.listLegs(playback?.legs ?? []);
    [this.playback, this.language] = [playback, language];
  }

  /** Marks the leg that is under way, or was made last. */
  mark(position: number): void {
    const current = position > 0 ? this.playback?.legs.findIndex(({ end }) => end >= position) : -1;
    for (const [index, item] of [...this.legs.querySelectorAll("li")].entries()) {
      if ((item.ariaCurrent !== null) === (index === current)) continue;
      item.ariaCurrent = index === current ? "step" : null;
      if (index === current) this.legs.scrollTop = item.offsetTop - this.legs.clientHeight / 2;
    }
  }

  private listLegs(legs: Playback["legs"]): void {
    listButtons(
      this.legs,
      legs,
      (leg, index) => [
        html("span", { class: "number" }, `${index + 1}.`),
        html("span", {}, told(leg.words)),
      ],
      ({ end }) => this.onLeg(end),
    );
    find("#legs-heading", HTMLElement).hidden = legs.length === 0;
  }
}
