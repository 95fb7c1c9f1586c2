// A board on a canvas.
import type { Cell, Kind, Stage } from "../solver/protocol";
import { penOf, RuledCanvas, type Point, type Room } from "../ui/ruled_canvas";
import type { Board } from "./board";
import { keyColour, type Inks } from "./inks";
import { labelsFor } from "./labels";
import { bottomOf, layersOf } from "./notation";
import { drawCharacter, drawThing, tileSide } from "./tiles";

/** In CSS pixels a cell. Below the first, shapes blur into noise; below the second, so do rules. */
const smallestShape = 6;
const smallestRuled = 10;
/** Browsers refuse a canvas with a much longer side. */
const longestGround = 4096;

const hole: Kind = { role: "hole", name: "" };
const crate: Kind = { role: "crate", name: "" };

export class Sheet extends RuledCanvas {
  /** A pixel for each cell that is not floor. */
  private readonly ground = document.createElement("canvas");
  private readonly labels: Map<string, string>;

  constructor(
    canvas: HTMLCanvasElement,
    readonly board: Board,
    readonly inks: Inks,
    room: Room,
  ) {
    super(canvas, board, room);
    this.labels = labelsFor(board.kinds);
    this.drawGround();
  }

  /** Draws the ground, and leaves the pen in units of cells. */
  clear(): void {
    const { pen, board, side, inks } = this;
    this.aimPen();
    pen.textAlign = "center";
    pen.lineCap = pen.lineJoin = "round";
    pen.fillStyle = inks.floor;
    pen.fillRect(0, 0, board.width, board.height);
    if (this.gap) {
      const { left, top, right, bottom } = this.seen;
      pen.fillStyle = inks.grid;
      for (let x = left + 1; x <= right; x++) pen.fillRect(x - this.gap, 0, this.gap, bottom);
      for (let y = top + 1; y <= bottom; y++) pen.fillRect(0, y - this.gap, right, this.gap);
    }
    pen.imageSmoothingEnabled = side < 1;
    pen.drawImage(this.ground, 0, 0, board.width, board.height);
  }

  tint(cell: Cell, colour: string, opacity = 1): void {
    const { pen, board, gap } = this;
    pen.globalAlpha = opacity;
    pen.fillStyle = colour;
    pen.fillRect(board.columnOf(cell), board.rowOf(cell), 1 - gap, 1 - gap);
    pen.globalAlpha = 1;
  }

  outline(cell: Cell, colour: string): void {
    const width = Math.max(0.08, 2 / this.cellSize);
    const [x, y] = this.centreOf(cell);
    const side = Math.max(1 - width, 10 / this.cellSize);
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.strokeRect(x - side / 2, y - side / 2, side, side);
  }

  /** Runs `draw` in the coordinates of tiles.ts, never smaller than `leastSize` CSS pixels. */
  stamp([x, y]: Point, draw: (pen: CanvasRenderingContext2D) => void, leastSize = 0): void {
    const scale = Math.max(1, leastSize / this.cellSize) / tileSide;
    this.pen.save();
    this.pen.transform(scale, 0, 0, scale, x, y);
    draw(this.pen);
    this.pen.restore();
  }

  /** As they are in `stage`, or without one as the board has them. */
  drawThings(stage?: Stage): void {
    if (this.side < 2) return;
    const { board, inks } = this;
    const [used, holes] = [new Set(stage?.used), new Set(stage?.holes)];
    const { left, top, right, bottom } = this.seen;
    for (let row = top; row < bottom; row++) {
      const isCaption = board.isCaption(row);
      for (let cell = board.cellAt(row, left); cell < board.cellAt(row, right); cell++) {
        const kind = holes.has(cell) ? hole : isCaption ? undefined : board.kindAt(cell);
        if (kind?.role === "floor" || kind?.role === "wall") continue;
        if (!kind) this.drawOne(cell, undefined, false);
        const layers = kind ? layersOf(kind).filter(({ role }) => !stage || role !== "crate") : [];
        // What is used on a cell is its key or its door, and only without one its ground.
        const usable = layers.filter(({ role }) => role !== "start").at(-1);
        layers.forEach((layer, height) => {
          const isUsed = layer === usable && used.has(cell) && !holes.has(cell);
          // A key or a door would hide its ground.
          this.drawOne(
            cell,
            layer,
            isUsed,
            height > 0 && layer === usable && layers[0]?.role !== "ice",
          );
        });
      }
    }
    for (const cell of stage?.crates ?? []) {
      this.stamp(this.centreOf(cell), (pen) => drawThing(pen, inks, crate), smallestShape);
    }
  }

  private drawOne(cell: Cell, kind: Kind | undefined, used: boolean, isSmall = false): void {
    const { inks } = this;
    const glyph = this.board.at(cell);
    if (glyph === undefined) return;
    if (this.cellSize >= smallestShape) {
      this.stamp(this.centreOf(cell), (pen) => {
        if (isSmall) pen.transform(0.65, 0, 0, 0.65, 15, 15);
        const label = this.labels.get(kind?.name ?? "");
        if (!kind || !drawThing(pen, inks, kind, used, label)) drawCharacter(pen, inks, glyph);
      });
    } else if (kind?.role !== "ice") {
      this.tint(cell, kind?.name ? keyColour(kind.name) : inks.good);
    }
  }

  /** The width of the line between two cells, in cells. */
  private get gap(): number {
    return this.cellSize >= smallestRuled ? 1 / this.side : 0;
  }

  private drawGround(): void {
    const { board, inks, ground } = this;
    const scale = (cells: number) => Math.min(1, longestGround / cells);
    ground.width = Math.min(board.width, longestGround);
    ground.height = Math.min(board.height, longestGround);
    const pen = penOf(ground);
    pen.scale(scale(board.width), scale(board.height));
    for (const role of ["wall", "ice"] as const) {
      pen.fillStyle = inks[role];
      for (const cell of board.cellsWhere((kind) => bottomOf(kind).role === role)) {
        pen.fillRect(board.columnOf(cell), board.rowOf(cell), 1, 1);
      }
    }
    // A draft's short row shows where it ends.
    pen.fillStyle = inks.grid;
    board.rows.forEach(({ length }, row) => pen.fillRect(length, row, board.width - length, 1));
  }
}
