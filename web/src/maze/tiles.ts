// The picture of each thing that can stand on a cell. Each has a shape of its own, so that colour
// is never needed. All are drawn in a square of side `tileSide` round the origin.
import { isLettered, isStart } from "./board";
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
};

const arrows = "→↓←↑";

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

/** A key that was taken, or a door that is open, is only an outline. */
function drawLettered(pen: Pen, inks: Inks, letter: string, used: boolean): void {
  const isKey = letter >= "a";
  const shape = isKey ? shapes.key : shapes.door;
  fill(pen, shape, used ? inks.floor : keyColour(letter));
  stroke(pen, shape, used ? keyColour(letter) : onKeyColour, used ? 7 : 3);
  pen.translate(isKey ? -15 : 0, isKey ? -3 : 4);
  write(pen, inks, letter, used ? inks.ink : onKeyColour, isKey ? 44 : 50);
}

export function drawCharacter(pen: Pen, inks: Inks, glyph: string): void {
  write(pen, inks, glyph, inks.ink, 56, 400);
}

export function drawThing(pen: Pen, inks: Inks, glyph: string, used = false): void {
  if (isLettered(glyph)) {
    drawLettered(pen, inks, glyph, used);
  } else if (isStart(glyph)) {
    fill(pen, disc(25), inks.floor);
    stroke(pen, disc(25), inks.accent, 9);
  } else if (glyph === "1") {
    fill(pen, shapes.flag, inks.floor);
    fill(pen, shapes.chequers, inks.ink);
    stroke(pen, shapes.flag, inks.ink, 4);
    stroke(pen, shapes.pole, inks.ink, 7);
  } else if (arrows.includes(glyph)) {
    pen.rotate((arrows.indexOf(glyph) * Math.PI) / 2);
    stroke(pen, shapes.arrow, inks.ink, 10);
  } else if (/^[2-9]$/.test(glyph)) {
    fill(pen, shapes.teleport, inks.ink);
    write(pen, inks, glyph, inks.floor, 44);
  } else {
    drawCharacter(pen, inks, glyph);
  }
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
