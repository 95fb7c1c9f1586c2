// The jugs, and the water on its way between them.
import { svg } from "../ui/dom";
import { jugName, largest, share, type Moment } from "./amounts";

const height = 330;
const ground = 294;
const tallest = 220;
const shortest = 26;
const widestPitch = 180;
/** Longer numbers stand in the list of moves only. */
const digitWidth = 11;
const mostMarks = 24n;

interface Vessel {
  middle: number;
  half: number;
  top: number;
}

function placeVessels(capacities: string[], width: number): Vessel[] {
  const pitch = Math.min(widestPitch, width / capacities.length);
  const most = largest(capacities);
  return capacities.map((capacity, jug) => ({
    middle: width / 2 + (jug - (capacities.length - 1) / 2) * pitch,
    half: pitch * 0.31,
    top: ground - Math.max(shortest, tallest * share(capacity, most)),
  }));
}

function surfaceOf(vessel: Vessel, level = 0): number {
  return ground - (ground - vessel.top) * level;
}

function marks({ middle, half, top }: Vessel, capacity: string): string {
  if (BigInt(capacity) > mostMarks) return "";
  const units = Number(capacity);
  const mark = (unit: number) =>
    `M${middle - half} ${top + ((ground - top) * unit) / units}h${half * 0.3}`;
  return Array.from({ length: units }, (_, unit) => mark(unit))
    .slice(1)
    .join("");
}

function drawVessel(vessel: Vessel, jug: number, capacity: string, moment: Moment): SVGElement {
  const { middle, half, top } = vessel;
  const surface = surfaceOf(vessel, moment.levels[jug]);
  const held = moment.held[jug] ?? "";
  const fits = (text: string) => text.length * digitWidth <= half * 3;
  const name = jugName(jug);
  const caption =
    [`${name}: ${held} / ${capacity}`, name].find((text) => fits(text.slice(2))) ?? name;
  return svg(
    "g",
    { class: "vessel" },
    svg("rect", {
      class: "glass",
      x: middle - half,
      y: top,
      width: 2 * half,
      height: ground - top,
    }),
    svg("rect", {
      class: "water",
      x: middle - half,
      y: surface,
      width: 2 * half,
      height: ground - surface,
    }),
    svg("path", { class: "marks", d: marks(vessel, capacity) }),
    svg("path", {
      class: "rim",
      d: `M${middle - half - 4} ${top - 5}l4 5V${ground}h${2 * half}V${top}l4 -5`,
    }),
    svg("text", { class: "amount", x: middle, y: ground - 10 }, fits(`${held}__`) ? held : ""),
    svg("text", { x: middle, y: ground + 26 }, caption),
  );
}

/** The way that the water takes, to `end`: from the tap, over from a jug, or out to the ground. */
function streamOf(from: Vessel | undefined, to: Vessel | undefined, end: number): string {
  if (!from) return `M${to?.middle ?? 0} 26V${end}`;
  const side = to && to.middle < from.middle ? -1 : 1;
  const lip = from.middle + side * from.half;
  const landing = to ? to.middle : lip + from.half * 0.6;
  const peak = Math.min(from.top, to?.top ?? from.top) - (to ? 62 : 24);
  const fall = Math.min(end, to ? to.top - 8 : from.top + 20);
  return `M${lip - side * 8} ${from.top - 8}C${lip} ${peak} ${landing} ${peak} ${landing} ${fall}V${end}`;
}

function drawMove({ move, flowing, levels }: Moment, vessels: Vessel[]): SVGElement[] {
  if (!move) return [];
  const from = vessels[move.from ?? -1];
  const to = vessels[move.to ?? -1];
  const runningEnd = to ? surfaceOf(to, levels[move.to ?? 0]) : ground;
  const restingEnd = to ? to.top - 8 : ground - 6;
  const d = streamOf(from, to, flowing ? runningEnd : restingEnd);
  const stream = svg("path", { class: flowing ? "stream" : "last-move", d });
  if (from || !to) return [stream];
  return [
    stream,
    svg("path", {
      class: "tap",
      d: `M${to.middle - 44} 14H${to.middle - 8}q8 0 8 8v2m-24 -10v-9m-7 0h14`,
    }),
  ];
}

export function drawVessels(picture: SVGSVGElement, capacities: string[], moment: Moment): void {
  const width = picture.clientWidth;
  const vessels = placeVessels(capacities, width);
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.replaceChildren(
    svg("path", { class: "table", d: `M0 ${ground + 2}H${width}` }),
    ...drawMove(moment, vessels),
    ...vessels.map((vessel, jug) => drawVessel(vessel, jug, capacities[jug] ?? "0", moment)),
  );
}
