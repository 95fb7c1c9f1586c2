// A route on a sheet. It keeps to the right, like traffic, so the way there and the way back are
// two lines.
import type { Cell, Playback, Stage, Step } from "../solver/protocol";
import type { Point } from "../ui/ruled_canvas";
import { offsets } from "./board";
import type { Sheet } from "./sheet";
import { drawWalker } from "./tiles";

/** How far from the middle of a cell the line runs. */
const lane = 0.13;
const arrowEvery = 3;

export function stageAt(playback: Playback, position: number): Stage | undefined {
  const step = playback.steps[Math.min(Math.floor(position), playback.steps.length) - 1];
  return playback.stages[step?.stage ?? 0];
}

/** The cell of the walker who moved last. */
export function cellAt(playback: Playback, position: number): Cell | undefined {
  return playback.steps[Math.floor(position) - 1]?.to ?? playback.starts[0];
}

/** The route as the binding takes it: a walker's digit and a direction for each move. */
export function movesOf(playback: Playback | undefined): string[] {
  return playback?.steps.map((step) => `${step.walker}${step.move}`) ?? [];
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
    const entered = sheet.centreOf(step.entered);
    // A walker leans towards a button, and stays where it is.
    const reach = step.to === step.from ? 0.5 - lane : lane;
    if (penAt === step.from) walked.lineTo(...inLane(from, step, lane));
    else walked.moveTo(...inLane(from, step, lane));
    walked.lineTo(...inLane(entered, step, -reach));
    const [dx, dy] = offsets[step.move];
    if (index % arrowEvery === 1) {
      const [x, y] = inLane(from, step, 0.62);
      arrows.moveTo(x, y);
      for (const side of [-1, 1])
        arrows.lineTo(x - 0.26 * dx + side * lane * dy, y - 0.26 * dy + side * lane * dx);
    }
    penAt = step.to === step.entered ? step.to : undefined;
    if (step.to !== step.entered && step.to !== step.from) {
      jumps.moveTo(...entered);
      jumps.lineTo(...sheet.centreOf(step.to));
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
    const [endX, endY] = sheet.centreOf(underWay.entered);
    const done = position % 1;
    places[underWay.walker] = [x + (endX - x) * done, y + (endY - y) * done];
  }
  places.forEach((place, walker) => {
    const number = places.length > 1 ? walker : undefined;
    sheet.stamp(place, (pen) => drawWalker(pen, sheet.inks, colour, number), 14);
  });
}
