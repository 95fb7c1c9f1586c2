// The large picture of the maze, with a route on it.
import type { Cell, Playback, Reading } from "../solver/protocol";
import { find } from "../ui/dom";
import { Viewport } from "../ui/viewport";
import { words } from "../words/language";
import type { Board } from "./board";
import type { Inks } from "./inks";
import { nameOf } from "./notation";
import { Sheet } from "./sheet";
import { drawUnmatched } from "./tiles";
import { drawTrail, drawWalkers, stageAt } from "./trail";

export interface Scene {
  playback: Playback | undefined;
  position: number;
  colour: "accent" | "bad";
  /** A second route, drawn faintly for comparison. */
  rival: Playback | undefined;
  cursor: Cell | undefined;
  fault: Cell | undefined;
}

const largestCell = 64;
/** In CSS pixels a cell. */
const smallestMarked = 10;

export class BoardView {
  readonly viewport: Viewport<Sheet>;
  readonly canvas = find("#board", HTMLCanvasElement);
  private reading: Reading | undefined;

  constructor(redraw: () => void, isPainting: () => boolean) {
    this.viewport = new Viewport(find("#board-frame", HTMLElement), redraw, () => !isPainting());
    this.canvas.addEventListener("pointermove", (event) => {
      this.canvas.title = isPainting() ? "" : this.describe(this.cellUnder(event));
    });
  }

  lay(board: Board, inks: Inks, reading: Reading | undefined): void {
    this.reading = reading;
    const room = { height: Math.max(320, innerHeight * 0.66), cell: largestCell };
    this.viewport.lay(
      [board, inks],
      (width) => new Sheet(this.canvas, board, inks, { ...room, width }),
    );
  }

  cellUnder(event: MouseEvent): Cell {
    return this.viewport.sheet?.cellUnder(event) ?? 0;
  }

  draw({ playback, position, colour, rival, cursor, fault }: Scene): void {
    const { sheet } = this.viewport;
    if (!sheet) return;
    const { inks } = sheet;
    sheet.clear();
    for (const cell of sheet.cellSize < smallestMarked
      ? []
      : (this.reading?.unmatchedCells ?? [])) {
      if (sheet.isSeen(cell)) sheet.stamp(sheet.centreOf(cell), (pen) => drawUnmatched(pen, inks));
    }
    if (rival) drawTrail(sheet, rival.steps, inks.good, 0.45);
    if (playback) {
      const made = Math.floor(position);
      drawTrail(sheet, playback.steps.slice(made), inks[colour], 0.3);
      drawTrail(sheet, playback.steps.slice(0, made), inks[colour]);
    }
    sheet.drawThings(playback && stageAt(playback, position));
    if (playback) drawWalkers(sheet, playback, position, inks[colour]);
    if (fault !== undefined) sheet.outline(fault, inks.bad);
    if (cursor !== undefined) sheet.outline(cursor, inks.accent);
  }

  private describe(cell: Cell): string {
    const board = this.viewport.sheet?.board;
    const kind = board?.kindAt(cell);
    if (!board || !kind || !this.reading) return "";
    const row = this.reading.firstRow + board.rowOf(cell);
    const column = this.reading.firstColumn + board.columnOf(cell);
    const place = this.reading.fromEditor ? `x ${column}, y ${row}` : words().cell(row, column);
    return `${place}: ${nameOf(kind)}`;
  }
}
