// The theme's colours, for a canvas. styles/theme.css is where they are chosen.

const names = [
  "floor",
  "grid",
  "wall",
  "ink",
  "muted",
  "accent",
  "on-accent",
  "wave",
  "wave-route",
  "good",
  "bad",
  "font",
] as const;

export type Inks = Record<(typeof names)[number], string>;

export function currentInks(): Inks {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    names.map((name) => [name, style.getPropertyValue(`--${name}`)]),
  ) as Inks;
}

/** Okabe and Ito's hues, lightened to carry dark text. The letter tells keys apart without them. */
const keyColours = ["#f5b93b", "#7cc8f2", "#e39cc4", "#4fcfa6", "#f59560", "#f0e442"];
export const onKeyColour = "#1b2130";

export function keyColour(letter: string): string {
  const index = letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0);
  return keyColours[index % keyColours.length] ?? onKeyColour;
}
