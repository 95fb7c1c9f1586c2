// A ruled canvas in a frame, which is zoomed and panned by buttons, wheel, drag and pinch.
import { clamp, find, onClick } from "./dom";
import type { Point, RuledCanvas } from "./ruled_canvas";

/** In CSS pixels a cell. */
const closest = 64;
const zoomStep = 1.6;
const wheelPixelsToDouble = 300;

type Touch = Pick<MouseEvent, "clientX" | "clientY">;

export class Viewport<Sheet extends RuledCanvas> {
  readonly canvas: HTMLCanvasElement;
  sheet: Sheet | undefined;
  private zoom = 1;
  private laidFor: unknown[] = [];
  private readonly touches = new Map<number, Touch>();

  /** Unless `dragsPan`, a lone pointer is left to whoever paints with it. */
  constructor(
    private readonly frame: HTMLElement,
    private readonly redraw: () => void,
    private readonly dragsPan: () => boolean = () => true,
  ) {
    const canvas = (this.canvas = find("canvas", HTMLCanvasElement, frame));
    // Above the canvas, the buttons stay under the pointer as the canvas grows.
    frame.prepend(find("#zoom", HTMLTemplateElement).content.cloneNode(true));
    onClick(".zoom-in", () => this.zoomBy(zoomStep), frame);
    onClick(".zoom-out", () => this.zoomBy(1 / zoomStep), frame);
    onClick(".zoom-fit", () => this.zoomBy(0), frame);
    canvas.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.touches.set(event.pointerId, event);
    });
    canvas.addEventListener("pointermove", (event) => this.onDrag(event));
    canvas.addEventListener("lostpointercapture", ({ pointerId }) =>
      this.touches.delete(pointerId),
    );
  }

  /** Makes a sheet of the frame's width if that or a cause is new. One of another size is seen whole. */
  lay(causes: unknown[], sheetFor: (width: number) => Sheet): void {
    const old = this.sheet;
    const laidFor = [this.frame.clientWidth, ...causes];
    if (laidFor.every((cause, at) => cause === this.laidFor[at])) return;
    this.laidFor = laidFor;
    const centre = old?.centre ?? [0, 0];
    const { size } = (this.sheet = sheetFor(this.frame.clientWidth));
    if (old?.size.width !== size.width || old.size.height !== size.height) this.zoom = 1;
    this.look(centre);
  }

  /** Pans to a cell that is out of sight, or nearly so. */
  reveal(cell: number | undefined): void {
    if (cell === undefined || !this.sheet || this.sheet.isSeen(cell, 1)) return;
    this.look(this.sheet.centreOf(cell));
  }

  private get mostZoom(): number {
    return Math.max(1, closest / (this.sheet?.fittingSize ?? closest));
  }

  private look(centre: Point): void {
    this.sheet?.look(this.zoom, centre);
    this.frame.classList.toggle("zoomed", this.zoom > 1);
    this.frame.classList.toggle("zoomable", this.mostZoom > zoomStep || this.zoom > 1);
    find(".zoom-in", HTMLButtonElement, this.frame).disabled = this.zoom >= this.mostZoom;
    for (const selector of [".zoom-out", ".zoom-fit"]) {
      find(selector, HTMLButtonElement, this.frame).disabled = this.zoom === 1;
    }
  }

  /** What lies under `touch` stays there. */
  private zoomBy(factor: number, touch?: Touch): void {
    const { sheet } = this;
    if (!sheet) return;
    const before = touch && sheet.pointUnder(touch);
    this.zoom = clamp(this.zoom * factor, 1, this.mostZoom);
    this.look(sheet.centre);
    const [x, y] = touch ? sheet.pointUnder(touch) : [0, 0];
    const [wantedX, wantedY] = before ?? [0, 0];
    this.panBy((wantedX - x) * sheet.cellSize, (wantedY - y) * sheet.cellSize);
  }

  /** In CSS pixels. */
  private panBy(across: number, down: number): void {
    if (!this.sheet) return;
    const { centre, cellSize } = this.sheet;
    this.look([centre[0] + across / cellSize, centre[1] + down / cellSize]);
    this.redraw();
  }

  /** A plain wheel scrolls the page until the sheet is zoomed. A touchpad's pinch comes as Ctrl. */
  private onWheel(event: WheelEvent): void {
    if (event.ctrlKey || event.metaKey)
      this.zoomBy(2 ** (-event.deltaY / wheelPixelsToDouble), event);
    else if (this.zoom > 1) this.panBy(event.deltaX, event.deltaY);
    else return;
    event.preventDefault();
  }

  private onDrag(event: PointerEvent): void {
    const last = this.touches.get(event.pointerId);
    if (!last) return;
    this.touches.set(event.pointerId, event);
    const other = [...this.touches.values()].find((touch) => touch !== event);
    if (other) {
      const apart = (one: Touch) =>
        Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      this.zoomBy(apart(event) / Math.max(1, apart(last)), other);
    } else if (!this.dragsPan()) {
      return;
    }
    const share = 1 / this.touches.size;
    this.panBy((last.clientX - event.clientX) * share, (last.clientY - event.clientY) * share);
  }
}
