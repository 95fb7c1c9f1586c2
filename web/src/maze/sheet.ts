// A canvas that is ruled into a board's cells.
import type { Cell, Stage } from "../solver/protocol";
import { clamp } from "../ui/dom";
import { floor, isLettered, wall, type Board } from "./board";
import { keyColour, type Inks } from "./inks";
import { drawCharacter, drawThing, tileSide } from "./tiles";

/** The room that a sheet may take, in CSS pixels. */
export interface Room {
  width: number;
  height: number;
  cell: number;
}

export type Point = readonly [x: number, y: number];

/** Below this many CSS pixels a cell, shapes blur into noise. */
const smallestShape = 6;

export class Sheet {
  readonly pen: CanvasRenderingContext2D;
  /** The side of a cell in CSS pixels. */
  readonly cellSize: number;
  /** The same in the canvas's pixels: whole where it can be, so that edges are sharp. */
  private readonly side: number;
  private readonly ground = document.createElement("canvas");
  private readonly things: Cell[];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly board: Board,
    readonly inks: Inks,
    room: Room,
  ) {
    const fit = Math.min(
      Math.max(room.width, 1) / board.width,
      room.height / board.height,
      room.cell,
    );
    const pixels = fit * devicePixelRatio;
    this.side = pixels >= 3 ? Math.floor(pixels) : pixels;
    this.cellSize = this.side / devicePixelRatio;
    canvas.width = this.ground.width = Math.ceil(board.width * this.side);
    canvas.height = this.ground.height = Math.ceil(board.height * this.side);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    this.pen = penOf(canvas);
    const isThing = (glyph: string) => glyph !== floor && glyph !== wall;
    this.things = this.side < 1 ? [] : board.cellsWhere(isThing);
    this.drawGround();
  }

  /** Leaves the pen in units of cells. */
  clear(): void {
    this.pen.resetTransform();
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.pen.drawImage(this.ground, 0, 0);
    this.pen.scale(this.side, this.side);
  }

  centreOf(cell: Cell): Point {
    return [this.board.columnOf(cell) + 0.5, this.board.rowOf(cell) + 0.5];
  }

  cellUnder(event: MouseEvent): Cell {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const index = (share: number, count: number) => clamp(Math.floor(share * count), 0, count - 1);
    return this.board.cellAt(
      index((event.clientY - top) / height, this.board.height),
      index((event.clientX - left) / width, this.board.width),
    );
  }

  tint(cell: Cell, colour: string): void {
    const gap = this.gap / this.side;
    this.pen.fillStyle = colour;
    this.pen.fillRect(this.board.columnOf(cell), this.board.rowOf(cell), 1 - gap, 1 - gap);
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

  drawThings(stage?: Stage): void {
    for (const cell of this.things) {
      const glyph = this.board.at(cell) ?? floor;
      if (this.cellSize < smallestShape) {
        this.tint(cell, isLettered(glyph) ? keyColour(glyph) : this.inks.good);
      } else if (this.board.isCaption(this.board.rowOf(cell))) {
        this.stamp(this.centreOf(cell), (pen) => drawCharacter(pen, this.inks, glyph));
      } else {
        const used = stage?.kept.includes(glyph.toLowerCase()) || stage?.used.includes(cell);
        this.stamp(this.centreOf(cell), (pen) => drawThing(pen, this.inks, glyph, used));
      }
    }
  }

  /** The width of the line between two cells, in the canvas's pixels. */
  private get gap(): number {
    return this.cellSize >= 10 ? 1 : 0;
  }

  private drawGround(): void {
    const pen = penOf(this.ground);
    const { side, gap, inks } = this;
    this.board.rows.forEach((glyphs, row) => {
      pen.fillStyle = gap ? inks.grid : inks.floor;
      pen.fillRect(0, row * side, glyphs.length * side, Math.ceil(side));
      pen.fillStyle = inks.floor;
      if (gap)
        glyphs.forEach((_, column) =>
          pen.fillRect(column * side, row * side, side - gap, side - gap),
        );
      pen.fillStyle = inks.wall;
      glyphs.forEach((glyph, column) => {
        if (glyph === wall) pen.fillRect(column * side, row * side, side, side);
      });
    });
  }
}

function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser gives no canvas");
  pen.textAlign = "center";
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}
