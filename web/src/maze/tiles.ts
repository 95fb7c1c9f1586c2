// The picture of each thing that can stand on a cell. Each has a shape of its own, so that colour
// is never needed. All are drawn in a square of side `tileSide` round the origin.
import type { Kind } from "../solver/protocol";
import { keyColour, onKeyColour, type Inks } from "./inks";

type Pen = CanvasRenderingContext2D;

export const tileSide = 100;

const shapes = {
  key: new Path2D("M13-9H44V22H34V9H28V19H19V9H13A29 29 0 1 1 13-9Z"),
  door: new Path2D("M-35 42V-8A35 35 0 0 1 35-8V42Z"),
  flag: new Path2D("M-27-35H35V9H-27Z"),
  chequers: new Path2D("M-27-35h21v22h-21ZM-6-13h20v22h-20ZM14-35h21v22h-21Z"),
  pole: new Path2D("M-27-35V38"),
  arrow: new Path2D("M-28 0H26M4-23L27 0L4 23"),
  teleport: new Path2D("M0-43L43 0L0 43L-43 0Z"),
  cross: new Path2D("M-24-24L24 24M24-24L-24 24"),
  square: new Path2D("M-50-50H50V50H-50Z"),
  glints: new Path2D("M-26 4L-4-26M-8 24L26-20"),
  cracks: new Path2D("M-36-30L-8-8L-18 14L-34 32M-8-8L14-14L32-34M14-14L18 14L36 28M18 14L-18 14"),
  crate: new Path2D("M-34-34H34V34H-34Z"),
  braces: new Path2D("M-34-34L34 34M34-34L-34 34"),
  plate: new Path2D("M-42-42H42V42H-42Z"),
  slash: new Path2D("M-28 28L28-28"),
  track: new Path2D("M-20-22H20A22 22 0 0 1 20 22H-20A22 22 0 0 1-20-22Z"),
};

function stroke(pen: Pen, shape: Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(shape);
}

function fill(pen: Pen, shape: Path2D, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(shape);
}

function disc(radius: number, x = 0, y = 0): Path2D {
  const shape = new Path2D();
  shape.arc(x, y, radius, 0, 2 * Math.PI);
  return shape;
}

export function write(
  pen: Pen,
  inks: Inks,
  text: string,
  colour: string,
  size: number,
  weight = 700,
): void {
  pen.font = `${weight} ${size}px ${inks.font}`;
  pen.fillStyle = colour;
  pen.fillText(text, 0, size * 0.36, tileSide * 0.9);
}

/** A longer label is smaller, so that none of it runs off its shape. */
function sizeFor(label: string, ofOneLetter: number): number {
  return ofOneLetter * (label.length > 2 ? 0.55 : label.length > 1 ? 0.75 : 1);
}

/** A key that was taken, or a door that is open, is only an outline. */
function drawNamed(pen: Pen, inks: Inks, shape: Path2D, name: string, used: boolean): string {
  fill(pen, shape, used ? inks.floor : keyColour(name));
  stroke(pen, shape, used ? keyColour(name) : onKeyColour, used ? 7 : 3);
  return used ? inks.ink : onKeyColour;
}

type Drawing = (pen: Pen, inks: Inks, name: string, used: boolean, label: string) => void;

function oneWay(quarterTurns: number): Drawing {
  return (pen, inks) => {
    pen.rotate((quarterTurns * Math.PI) / 2);
    stroke(pen, shapes.arrow, inks.ink, 10);
  };
}

/** By role. One that the tile table gains is drawn as its character until it has an entry here. */
const drawings: Partial<Record<string, Drawing>> = {
  start(pen, inks) {
    fill(pen, disc(25), inks.floor);
    stroke(pen, disc(25), inks.accent, 9);
  },
  exit(pen, inks) {
    fill(pen, shapes.flag, inks.floor);
    fill(pen, shapes.chequers, inks.ink);
    stroke(pen, shapes.flag, inks.ink, 4);
    stroke(pen, shapes.pole, inks.ink, 7);
  },
  key(pen, inks, name, used, label) {
    const ink = drawNamed(pen, inks, shapes.key, name, used);
    pen.translate(-15, -3);
    write(pen, inks, label, ink, sizeFor(label, 44));
  },
  door(pen, inks, name, used, label) {
    const ink = drawNamed(pen, inks, shapes.door, name, used);
    pen.translate(0, 4);
    write(pen, inks, label.toUpperCase(), ink, sizeFor(label, 50));
  },
  button(pen, inks, name, used, label) {
    fill(pen, shapes.square, inks.wall);
    write(pen, inks, label, drawNamed(pen, inks, disc(30), name, used), sizeFor(label, 40));
  },
  needs(pen, inks, condition, used) {
    fill(pen, shapes.door, used ? inks.floor : inks.ink);
    stroke(pen, shapes.door, inks.ink, 5);
    const brief = condition
      .replace(/^not /, "¬")
      .replace(/(\p{L})\p{L}+/gu, "$1")
      .replace(" ", "");
    pen.translate(0, 6);
    write(pen, inks, brief.length > 3 ? "?" : brief, used ? inks.ink : inks.floor, 38);
  },
  teleport(pen, inks, _name, _used, label) {
    fill(pen, shapes.teleport, inks.ink);
    write(pen, inks, label, inks.floor, sizeFor(label, 44));
  },
  right: oneWay(0),
  down: oneWay(1),
  left: oneWay(2),
  up: oneWay(3),
  ice(pen, inks) {
    stroke(pen, shapes.glints, inks.floor, 6);
  },
  crumble(pen, inks, _, used) {
    if (!used) stroke(pen, shapes.cracks, inks.muted, 4);
  },
  hole(pen, inks, _, used) {
    if (used) stroke(pen, disc(36), inks.grid, 6);
    else fill(pen, disc(39), "#05070b");
    if (!used) stroke(pen, disc(39), inks.wall, 6);
  },
  drop(pen, inks, name, _, label) {
    stroke(pen, shapes.slash, keyColour(name), 9);
    stroke(pen, disc(38), keyColour(name), 9);
    write(pen, inks, label, inks.ink, 42);
  },
  switch(pen, inks, name, _, label) {
    const ink = drawNamed(pen, inks, shapes.track, name, false);
    fill(pen, disc(14, 20), ink);
    pen.translate(-16, -2);
    write(pen, inks, label, ink, sizeFor(label, 38));
  },
  plate(pen, inks, name, _, label) {
    stroke(pen, shapes.plate, keyColour(name), 10);
    write(pen, inks, label, inks.ink, 36);
  },
  crate(pen) {
    fill(pen, shapes.crate, "#d9a566");
    stroke(pen, shapes.braces, "#6b4618", 5);
    stroke(pen, shapes.crate, "#6b4618", 6);
  },
};

export function drawCharacter(pen: Pen, inks: Inks, glyph: string): void {
  write(pen, inks, glyph, inks.ink, 56, 400);
}

/** False if it has no picture. */
export function drawThing(
  pen: Pen,
  inks: Inks,
  { role, name }: Kind,
  used = false,
  label = "",
): boolean {
  const drawing = Object.hasOwn(drawings, role) ? drawings[role] : undefined;
  drawing?.(pen, inks, name, used, label);
  return drawing !== undefined;
}

/** Something in the file that no rule matched. */
export function drawUnmatched(pen: Pen, inks: Inks): void {
  pen.setLineDash([7, 11]);
  stroke(pen, shapes.crate, inks.muted, 4);
  write(pen, inks, "?", inks.muted, 48);
}

/** With several walkers, each wears its number. */
export function drawWalker(pen: Pen, inks: Inks, colour: string, number?: number): void {
  fill(pen, disc(33), inks.floor);
  fill(pen, disc(28), colour);
  if (number === undefined) {
    fill(pen, disc(5, -10, -5), inks["on-accent"]);
    fill(pen, disc(5, 10, -5), inks["on-accent"]);
  } else {
    write(pen, inks, String(number), inks["on-accent"], 40);
  }
}

export function drawCross(pen: Pen, inks: Inks): void {
  stroke(pen, shapes.cross, inks.floor, 28);
  stroke(pen, shapes.cross, inks.bad, 14);
}
