// A grid of characters, to draw and to paint on. What they mean for a move is known to C++ alone.
import type { Cell, Direction } from "../solver/protocol";

export const floor = ".";
export const wall = "#";

export const offsets: Record<Direction, readonly [x: number, y: number]> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
};

export class Board {
  readonly height: number;
  readonly width: number;

  /** Rows may differ in length where the text is still a draft. */
  private constructor(readonly rows: readonly (readonly string[])[]) {
    this.height = rows.length;
    this.width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  }

  static of(text: string): Board {
    const lines = text.trimEnd().split(/\r\n?|\n/);
    return new Board(lines.map((line) => Array.from(line)));
  }

  get text(): string {
    return this.rows.map((row) => row.join("")).join("\n");
  }

  cellAt(row: number, column: number): Cell {
    return row * this.width + column;
  }

  rowOf(cell: Cell): number {
    return Math.floor(cell / this.width);
  }

  columnOf(cell: Cell): number {
    return cell % this.width;
  }

  at(cell: Cell): string | undefined {
    return this.rows[this.rowOf(cell)]?.[this.columnOf(cell)];
  }

  /** A draft's line with a space in it, such as the size, is drawn as the text that it is. */
  isCaption(row: number): boolean {
    return this.rows[row]?.includes(" ") ?? false;
  }

  cellsWhere(matches: (glyph: string) => boolean): Cell[] {
    const cells: Cell[] = [];
    this.rows.forEach((glyphs, row) => {
      glyphs.forEach((glyph, column) => {
        if (matches(glyph)) cells.push(this.cellAt(row, column));
      });
    });
    return cells;
  }

  with(cell: Cell, glyph: string): Board {
    const rows = [...this.rows];
    const old = rows[this.rowOf(cell)] ?? [];
    const row = padded(old, Math.max(old.length, this.columnOf(cell)));
    row[this.columnOf(cell)] = glyph;
    rows[this.rowOf(cell)] = row;
    return new Board(rows);
  }

  resized(height: number, width: number): Board {
    return new Board(
      Array.from({ length: height }, (_, row) => padded(this.rows[row] ?? [], width)),
    );
  }
}

function padded(row: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, column) => row[column] ?? floor);
}

export function isStart(glyph: string): boolean {
  return glyph === "0" || glyph === "@";
}

/** A key or a door. */
export function isLettered(glyph: string): boolean {
  return /^[a-z]$/i.test(glyph);
}
