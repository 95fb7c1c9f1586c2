// A route on a sheet. It keeps to the right, like traffic, so the way there and the way back are
// two lines.
import type { Cell, Playback, Stage, Step } from "../solver/protocol";
import { offsets } from "./board";
import type { Point, Sheet } from "./sheet";
import { drawWalker } from "./tiles";

/** How far from the middle of a cell the line runs. */
const lane = 0.13;
const arrowEvery = 3;

export function stageAt(playback: Playback, position: number): Stage | undefined {
  const step = playback.steps[Math.min(Math.floor(position), playback.steps.length) - 1];
  return playback.stages[step?.stage ?? 0];
}

/** Where a step's line lies as it passes the point `[x, y]`, moved `ahead` along the step. */
function inLane([x, y]: Point, step: Step, ahead: number): Point {
  const [dx, dy] = offsets[step.move];
  return [x + dx * ahead - dy * lane, y + dy * ahead + dx * lane];
}

function pathsOf(sheet: Sheet, steps: Step[]): Record<"walked" | "jumps" | "arrows", Path2D> {
  const walked = new Path2D();
  const jumps = new Path2D();
  const arrows = new Path2D();
  let penAt: Cell | undefined;
  for (const [index, step] of steps.entries()) {
    const from = sheet.centreOf(step.from);
    if (penAt === step.from) walked.lineTo(...inLane(from, step, lane));
    else walked.moveTo(...inLane(from, step, lane));
    walked.lineTo(...inLane(from, step, 1 - lane));
    const [dx, dy] = offsets[step.move];
    if (index % arrowEvery === 1) {
      const [x, y] = inLane(from, step, 0.62);
      arrows.moveTo(x, y);
      for (const side of [-1, 1])
        arrows.lineTo(x - 0.26 * dx + side * lane * dy, y - 0.26 * dy + side * lane * dx);
    }
    const [x, y] = sheet.centreOf(step.to);
    const teleported = x !== from[0] + dx || y !== from[1] + dy;
    penAt = teleported ? undefined : step.to;
    if (teleported) {
      jumps.moveTo(from[0] + dx, from[1] + dy);
      jumps.lineTo(x, y);
    }
  }
  return { walked, jumps, arrows };
}

export function drawTrail(sheet: Sheet, steps: Step[], colour: string, opacity = 1): void {
  const { pen } = sheet;
  const { walked, jumps, arrows } = pathsOf(sheet, steps);
  pen.save();
  pen.globalAlpha = opacity;
  pen.strokeStyle = colour;
  pen.lineWidth = Math.max(0.075, 1.5 / sheet.cellSize);
  pen.stroke(walked);
  pen.fillStyle = colour;
  if (opacity === 1) pen.fill(arrows);
  pen.setLineDash([0, 2.2 * pen.lineWidth]);
  pen.stroke(jumps);
  pen.restore();
}

export function drawWalkers(
  sheet: Sheet,
  playback: Playback,
  position: number,
  colour: string,
): void {
  const places = playback.starts.map((cell) => sheet.centreOf(cell));
  for (const step of playback.steps.slice(0, Math.floor(position))) {
    places[step.walker] = sheet.centreOf(step.to);
  }
  const underWay = playback.steps[Math.floor(position)];
  if (underWay) {
    const [x, y] = sheet.centreOf(underWay.from);
    const [dx, dy] = offsets[underWay.move];
    places[underWay.walker] = [x + dx * (position % 1), y + dy * (position % 1)];
  }
  places.forEach((place, walker) => {
    const number = places.length > 1 ? walker : undefined;
    sheet.stamp(place, (pen) => drawWalker(pen, sheet.inks, colour, number), 14);
  });
}
