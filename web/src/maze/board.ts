// A grid of characters, to draw and to paint on. What they mean for a move is known to C++ alone.
import type { Cell, Direction, Kind, Reading } from "../solver/protocol";
import { floor, layersOf, type Notation } from "./notation";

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
  private constructor(
    readonly rows: readonly (readonly string[])[],
    readonly notation: Notation,
    /** Whether the text begins with the number of rows and of columns. */
    readonly hasSizeLine = false,
  ) {
    this.height = rows.length;
    this.width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  }

  /** The text as it stands. */
  static of(text: string, notation: Notation): Board {
    const lines = text.trimEnd().split(/\r\n?|\n/);
    const hasSizeLine = lines.length > 1 && /^\s*\d+\s+\d+\s*$/.test(lines[0] ?? "");
    const rows = lines.slice(hasSizeLine ? 1 : 0).map((line) => Array.from(line));
    return new Board(rows, notation, hasSizeLine);
  }

  /** The level that was read, in `notation` and whatever rules must be added to it. */
  static spelling({ rows, kinds, goal }: Reading, notation: Notation): Board {
    const glyphs = new Map<string, string>();
    for (const [code, kind] of Object.entries(kinds)) {
      const [glyph, grown] = notation.spell(kind);
      notation = grown;
      // An "@" is what implies this goal.
      const isAt = goal === "keys" && glyph === "0" && notation.kindOf("@")?.role === "start";
      glyphs.set(code, isAt ? "@" : glyph);
    }
    return new Board(
      rows.map((row) => Array.from(row, (code) => glyphs.get(code) ?? code)),
      notation,
    );
  }

  /** Whether it has the cells of the reading, with no title, separator or the like among them. */
  shows({ rows, kinds }: Reading): boolean {
    const matches = (row: string, index: number) => {
      const [codes, glyphs = []] = [Array.from(row), this.rows[index]];
      return (
        codes.length === glyphs.length &&
        codes.every((code, column) =>
          hasSameRoles(kinds[code], this.notation.kindOf(glyphs[column] ?? "")),
        )
      );
    };
    return rows.length === this.height && rows.every(matches);
  }

  get text(): string {
    const size = this.hasSizeLine ? [`${this.height} ${this.width}`] : [];
    return [...size, ...this.rows.map((row) => row.join(""))].join("\n");
  }

  get glyphs(): Set<string> {
    const glyphs = new Set<string>();
    for (const row of this.rows) for (const glyph of row) glyphs.add(glyph);
    return glyphs;
  }

  /** Those that occur, and what lies under them. */
  get kinds(): Kind[] {
    return [...this.glyphs].flatMap((glyph) => this.notation.kindOf(glyph) ?? []).flatMap(layersOf);
  }

  /** Less the rules for what `before` had and this board has not. */
  tidied(before: Board): Board {
    const { glyphs } = this;
    const notation = this.notation.without(
      [...before.glyphs].filter((glyph) => !glyphs.has(glyph)),
    );
    return notation === this.notation ? this : new Board(this.rows, notation, this.hasSizeLine);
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

  kindAt(cell: Cell): Kind | undefined {
    return this.notation.kindOf(this.at(cell) ?? "");
  }

  /** Nothing past the edge. */
  nextTo(cell: Cell, direction: Direction): Cell | undefined {
    const [dx, dy] = offsets[direction];
    const [row, column] = [this.rowOf(cell) + dy, this.columnOf(cell) + dx];
    return this.rows[row]?.[column] === undefined ? undefined : this.cellAt(row, column);
  }

  /** A draft's line of words, such as a title, is drawn as the text that it is. */
  isCaption(row: number): boolean {
    return !this.notation.kindOf(" ") && (this.rows[row]?.includes(" ") ?? false);
  }

  cellsWhere(matches: (kind: Kind) => boolean): Cell[] {
    const cells: Cell[] = [];
    this.rows.forEach((glyphs, row) => {
      glyphs.forEach((glyph, column) => {
        const kind = this.notation.kindOf(glyph);
        if (kind && matches(kind)) cells.push(this.cellAt(row, column));
      });
    });
    return cells;
  }

  with(cell: Cell, kind: Kind): Board {
    return this.withGlyph(cell, ...this.notation.spell(kind));
  }

  withGlyph(cell: Cell, glyph: string, notation = this.notation): Board {
    const rows = [...this.rows];
    const old = rows[this.rowOf(cell)] ?? [];
    const [filler, grown] = notation.spell(floor);
    const row = padded(old, Math.max(old.length, this.columnOf(cell)), filler);
    row[this.columnOf(cell)] = glyph;
    rows[this.rowOf(cell)] = row;
    return new Board(rows, grown, this.hasSizeLine);
  }

  resized(height: number, width: number): Board {
    const [filler, notation] = this.notation.spell(floor);
    const rows = Array.from({ length: height }, (_, row) => {
      const glyphs = this.rows[row] ?? [];
      return this.isCaption(row) ? glyphs : padded(glyphs, width, filler);
    });
    return new Board(rows, notation, this.hasSizeLine);
  }
}

function hasSameRoles(one: Kind | undefined, other: Kind | undefined): boolean {
  return one?.role === other?.role && (!one || hasSameRoles(one.under, other?.under));
}

function padded(row: readonly string[], length: number, filler: string): string[] {
  return Array.from({ length }, (_, column) => row[column] ?? filler);
}
