// How a dropped level was understood, and what no rule matched in it.
import { titleOf } from "../files/level_table";
import type { Project } from "../files/project";
import { find, html, setText } from "../ui/dom";
import { told, words } from "../words/language";
import type { Findings } from "./study";

const mostUnmatched = 200;

export function showFacts({ files }: Project, { level, reading }: Partial<Findings>): void {
  const say = words();
  if (level) setText(find("#level-name", HTMLElement), titleOf(level, false));
  // A legend that holds only the user's choices is no file of theirs.
  const legend = reading && `/${reading.legend}` in files ? reading.legend : "";
  const [rows, columns] = [reading?.rows.length ?? 0, Array.from(reading?.rows[0] ?? "").length];
  setText(
    find("#level-facts", HTMLElement),
    reading ? say.levelFacts(told(reading.description), columns, rows, legend) : "",
  );
  const unmatched = reading?.unmatched ?? [];
  const items = unmatched
    .slice(0, mostUnmatched)
    .map(({ count, what, place }) =>
      html(
        "li",
        {},
        html("span", { class: "number" }, `${count}×`),
        html("span", {}, `${told(what)} (${told(place)})`),
      ),
    );
  if (unmatched.length > mostUnmatched)
    items.push(html("li", {}, say.andMore(unmatched.length - mostUnmatched)));
  find("#unmatched ul", HTMLElement).replaceChildren(...items);
  find("#unmatched", HTMLElement).hidden = unmatched.length === 0;
}
