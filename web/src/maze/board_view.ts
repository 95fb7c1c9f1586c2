// The large picture of the maze, with a route on it.
import type { Cell, Playback } from "../solver/protocol";
import { find } from "../ui/dom";
import type { Board } from "./board";
import type { Inks } from "./inks";
import { Sheet } from "./sheet";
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

export class BoardView {
  readonly canvas = find("#board", HTMLCanvasElement);
  private readonly frame = find("#board-frame", HTMLElement);
  private sheet: Sheet | undefined;

  /** A new `inks` also stands for a new size of the window. */
  lay(board: Board, inks: Inks): void {
    if (this.sheet?.board === board && this.sheet.inks === inks) return;
    const room = {
      width: this.frame.clientWidth,
      height: Math.max(320, innerHeight * 0.66),
      cell: largestCell,
    };
    this.sheet = new Sheet(this.canvas, board, inks, room);
  }

  cellUnder(event: MouseEvent): Cell {
    return this.sheet?.cellUnder(event) ?? 0;
  }

  draw({ playback, position, colour, rival, cursor, fault }: Scene): void {
    const { sheet } = this;
    if (!sheet) return;
    const { inks } = sheet;
    sheet.clear();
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
}
