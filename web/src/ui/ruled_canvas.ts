// A canvas that is ruled into cells, and shows all of them or a part.
import { clamp } from "./dom";

/** In cells. */
export type Size = Readonly<Record<"width" | "height", number>>;

/** The room that a canvas may take, in CSS pixels. */
export interface Room {
  width: number;
  height: number;
  cell: number;
}

export type Point = readonly [x: number, y: number];

export function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser gives no canvas");
  return pen;
}

export class RuledCanvas {
  readonly pen: CanvasRenderingContext2D;
  /** The side of a cell in the canvas's pixels: whole where it can be, so that edges are sharp. */
  protected side = 1;
  /** The top left of the canvas, in cells. */
  private corner: Point = [0, 0];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly size: Size,
    private readonly room: Room,
  ) {
    this.pen = penOf(canvas);
    this.look(1, [0, 0]);
  }

  /** The side of a cell in CSS pixels. */
  get cellSize(): number {
    return this.side / devicePixelRatio;
  }

  /** The same when all cells are seen. */
  get fittingSize(): number {
    const { room, size } = this;
    return Math.min(Math.max(room.width, 1) / size.width, room.height / size.height, room.cell);
  }

  /** The middle of what is seen, in cells. */
  get centre(): Point {
    const { canvas, corner, side } = this;
    return [corner[0] + canvas.width / side / 2, corner[1] + canvas.height / side / 2];
  }

  /** Comes as near to `centre` as the edges allow. */
  look(zoom: number, [x, y]: Point): void {
    const { canvas, size, room } = this;
    const pixels = this.fittingSize * zoom * devicePixelRatio;
    const side = (this.side = pixels >= 3 ? Math.floor(pixels) : pixels);
    const span = (cells: number, most: number) =>
      Math.max(1, Math.ceil(Math.min(cells * side, most * devicePixelRatio)));
    const [width, height] = [span(size.width, room.width), span(size.height, room.height)];
    if (canvas.width !== width || canvas.height !== height)
      [canvas.width, canvas.height] = [width, height];
    canvas.style.width = `${width / devicePixelRatio}px`;
    const edge = (middle: number, seen: number, cells: number) =>
      Math.round(clamp(middle * side - seen / 2, 0, cells * side - seen)) / side;
    this.corner = [edge(x, width, size.width), edge(y, height, size.height)];
  }

  /** A cell is row * width + column. */
  centreOf(cell: number): Point {
    return [(cell % this.size.width) + 0.5, Math.floor(cell / this.size.width) + 0.5];
  }

  isSeen(cell: number, margin = 0): boolean {
    const [x, y] = this.centreOf(cell);
    const { left, top, right, bottom } = this.seen;
    return x > left + margin && x < right - margin && y > top + margin && y < bottom - margin;
  }

  /** In cells. */
  pointUnder({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { corner, cellSize } = this;
    return [corner[0] + (clientX - left) / cellSize, corner[1] + (clientY - top) / cellSize];
  }

  cellUnder(event: MouseEvent): number {
    const [x, y] = this.pointUnder(event);
    const { left, top, right, bottom } = this.seen;
    const row = clamp(Math.floor(y), top, bottom - 1);
    return row * this.size.width + clamp(Math.floor(x), left, right - 1);
  }

  /** Puts the pen in units of cells. */
  protected aimPen(): void {
    const { side, corner } = this;
    this.pen.setTransform(side, 0, 0, side, -corner[0] * side, -corner[1] * side);
  }

  /** The columns and rows that can be seen, with the ends left out. */
  protected get seen(): Record<"left" | "top" | "right" | "bottom", number> {
    const { canvas, corner, side, size } = this;
    return {
      left: Math.floor(corner[0]),
      top: Math.floor(corner[1]),
      right: Math.min(size.width, Math.ceil(corner[0] + canvas.width / side)),
      bottom: Math.min(size.height, Math.ceil(corner[1] + canvas.height / side)),
    };
  }
}
