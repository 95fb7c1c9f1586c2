// Where a file has several fair readings: a button for each that the command's `--assume` offers.
import type { Remark } from "../solver/protocol";
import { find, html, setPressed } from "../ui/dom";
import { words } from "../words/language";

function topicOf(reading: string): string {
  return reading.replace(/=.*/s, "");
}

/** `assumed` has commas between its readings. One that is pressed again is taken back. */
export function showAssumptions(
  remarks: Remark[],
  assumed: string,
  onChoose: (assumed: string) => void,
): void {
  const say = words();
  const chosen = assumed.split(",").filter(Boolean);
  const offered = [...new Set([...chosen, ...remarks.flatMap(({ readings }) => readings)])];
  const meanings: Partial<Record<string, string>> = say.readings;
  const buttons = offered.map((reading) => {
    const meaning =
      meanings[reading] ?? (topicOf(reading) === "keys" ? say.pairBy(reading.slice(5)) : reading);
    const button = html(
      "button",
      { type: "button", "data-assume": reading, title: `--assume ${reading}` },
      meaning,
    );
    const others = chosen.filter((other) => topicOf(other) !== topicOf(reading));
    setPressed(button, chosen.includes(reading));
    button.addEventListener("click", () =>
      onChoose((chosen.includes(reading) ? others : [...others, reading]).join()),
    );
    return button;
  });
  const list = find("#assumptions div", HTMLElement);
  // A button that is replaced under the pointer loses its click.
  const isSame = (button: Element, at: number) => button.isEqualNode(list.children[at] ?? null);
  if (buttons.length !== list.children.length || !buttons.every(isSame))
    list.replaceChildren(...buttons);
  find("#assumptions", HTMLElement).hidden = buttons.length === 0;
}
