// Painting the board by pointer and by keyboard, and changing its size.
import type { Cell, Direction } from "../solver/protocol";
import { clamp, find, setText } from "../ui/dom";
import { words } from "../words/language";
import { offsets, type Board } from "./board";
import type { BoardView } from "./board_view";
import type { Inks } from "./inks";
import { floor, nameOf } from "./notation";
import { Palette, type Brush } from "./palette";

export interface Easel {
  board(): Board;
  isPainting(): boolean;
  /** Changes of one `gesture` are undone together. */
  paint(board: Board, gesture?: unknown): void;
  retract(gesture: unknown): void;
  render(): void;
}

const longestSide = 200;

export class Painter {
  private row = 0;
  private column = 0;
  private measured: Board | undefined;
  private readonly palette: Palette;
  private readonly rows = find("#rows", HTMLInputElement);
  private readonly columns = find("#columns", HTMLInputElement);

  constructor(
    private readonly easel: Easel,
    view: BoardView,
  ) {
    this.palette = new Palette(() => easel.render());
    this.followPointer(view);
    for (const input of [this.rows, this.columns])
      input.addEventListener("change", () => this.resize());
  }

  get cursor(): Cell {
    const board = this.easel.board();
    return board.cellAt(
      Math.min(this.row, board.height - 1),
      Math.min(this.column, board.width - 1),
    );
  }

  render(inks: Inks): void {
    const board = this.easel.board();
    const { cursor } = this;
    this.palette.render(inks);
    // A number that is being typed is left alone.
    if (board !== this.measured) {
      this.rows.valueAsNumber = board.height;
      this.columns.valueAsNumber = board.width;
    }
    this.measured = board;
    const say = words();
    const place = say.cell(board.rowOf(cursor), board.columnOf(cursor));
    setText(find("#cursor", HTMLElement), `${place}: ${nameOf(board.kindAt(cursor) ?? floor)}`);
  }

  moveCursor(direction: Direction): void {
    const board = this.easel.board();
    const [dx, dy] = offsets[direction];
    const { cursor } = this;
    this.row = clamp(board.rowOf(cursor) + dy, 0, board.height - 1);
    this.column = clamp(board.columnOf(cursor) + dx, 0, board.width - 1);
    this.easel.render();
  }

  /** Space and Enter use the tool; a character of the notation paints itself. False for others. */
  press(key: string): boolean {
    const board = this.easel.board();
    if (key === " " || key === "Enter") {
      this.easel.paint(this.palette.brushFrom(board, this.cursor)(board, this.cursor));
    } else if (key === "Delete" || key === "Backspace") {
      this.easel.paint(board.with(this.cursor, floor));
    } else if (board.notation.kindOf(key)) {
      this.easel.paint(board.withGlyph(this.cursor, key));
    } else {
      return false;
    }
    return true;
  }

  private followPointer(view: BoardView): void {
    const { canvas } = view;
    let brush: Brush | undefined;
    canvas.addEventListener("pointerdown", (event) => {
      if (!this.easel.isPainting() || event.button !== 0) return;
      const board = this.easel.board();
      // A size that was typed takes effect first. The board then moves, so this click paints nothing.
      this.resize();
      if (board !== this.easel.board()) return;
      // A second finger zooms, so the first was never meant to paint.
      if (brush) this.easel.retract(brush);
      brush = undefined;
      if (!event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      const cell = view.cellUnder(event);
      [this.row, this.column] = [board.rowOf(cell), board.columnOf(cell)];
      brush = this.palette.brushFrom(board, cell);
      this.easel.paint(brush(board, cell), brush);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (brush) this.dragTo(view.cellUnder(event), brush);
    });
    canvas.addEventListener("lostpointercapture", () => (brush = undefined));
  }

  /** A quick pointer skips cells, so the line from the last one is filled in. */
  private dragTo(cell: Cell, brush: Brush): void {
    let board = this.easel.board();
    const down = board.rowOf(cell) - this.row;
    const across = board.columnOf(cell) - this.column;
    const count = Math.max(Math.abs(down), Math.abs(across));
    for (let step = 1; step <= count; step++) {
      const row = this.row + Math.round((down * step) / count);
      board = brush(board, board.cellAt(row, this.column + Math.round((across * step) / count)));
    }
    this.row += down;
    this.column += across;
    if (count > 0) this.easel.paint(board, brush);
  }

  private resize(): void {
    const board = this.easel.board();
    const side = (input: HTMLInputElement, now: number) =>
      clamp(Math.round(input.valueAsNumber) || now, 1, Math.max(now, longestSide));
    const [height, width] = [side(this.rows, board.height), side(this.columns, board.width)];
    [this.rows.valueAsNumber, this.columns.valueAsNumber] = [height, width];
    if (height !== board.height || width !== board.width)
      this.easel.paint(board.resized(height, width));
  }
}
