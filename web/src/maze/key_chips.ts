// The keys in hand, as a row of lettered discs.
import { html } from "../ui/dom";
import { words } from "../words/language";
import { keyColour, onKeyColour } from "./inks";

/** `hand` has a letter for each key; a letter that repeats is shown once, with its count. */
export function keyChips(hand: string): HTMLElement[] {
  if (hand === "") return [html("span", { class: "no-keys" }, words().labels.none)];
  return Array.from(hand.matchAll(/(.)\1*/g), ([run, letter = ""]) =>
    html(
      "span",
      { class: "key-chip", style: `background: ${keyColour(letter)}; color: ${onKeyColour}` },
      run.length > 1 ? `${letter}×${run.length}` : letter,
    ),
  );
}
