// One layer of `visited`: the cells that the wave has reached with one set of keys.
import type { Arrival, Cell, Stage } from "../solver/protocol";
import { html } from "../ui/dom";
import { floor, type Board } from "./board";
import type { Inks } from "./inks";
import { Sheet, type Room } from "./sheet";
import { drawCross, write } from "./tiles";

export interface Layer {
  title: (Node | string)[];
  stage: Stage;
  arrivals: Arrival[];
  refusals: Arrival[];
  /** The move at which the route first stands on each cell with these keys. */
  route: Map<Cell, number>;
}

/** In CSS pixels a cell. */
const smallestNumbered = 15;

export class WavePanel {
  readonly element: HTMLElement;
  private readonly sheet: Sheet;
  private readonly lastChange: number;
  private drawnDepth: number | undefined;

  constructor(
    private readonly layer: Layer,
    board: Board,
    inks: Inks,
    room: Room,
  ) {
    const canvas = html("canvas", { "aria-hidden": "true" });
    this.element = html(
      "figure",
      { class: "panel" },
      html("figcaption", {}, ...layer.title),
      canvas,
    );
    this.sheet = new Sheet(canvas, board, inks, room);
    const depths = [layer.arrivals.at(-1)?.depth ?? 0, layer.refusals.at(-1)?.depth ?? 0];
    this.lastChange = [...depths, ...layer.route.values()].reduce((one, other) =>
      Math.max(one, other),
    );
  }

  draw(depth: number): void {
    const { sheet, layer } = this;
    const first = layer.arrivals[0]?.depth ?? 0;
    // Before its first arrival and after its last, a panel does not change.
    const shown = depth < first ? -1 : Math.min(depth, this.lastChange + 1);
    if (shown === this.drawnDepth) return;
    this.drawnDepth = shown;
    this.element.classList.toggle("unreached", shown < 0);

    sheet.clear();
    const reached = layer.arrivals.filter((arrival) => arrival.depth <= shown);
    for (const arrival of reached) this.drawArrival(arrival, arrival.depth === shown, shown);
    sheet.drawThings(layer.stage);
    for (const { cell } of layer.refusals.filter((refusal) => refusal.depth <= shown)) {
      sheet.stamp(sheet.centreOf(cell), (pen) => drawCross(pen, sheet.inks), 12);
    }
  }

  private drawArrival({ cell, depth }: Arrival, isFront: boolean, shown: number): void {
    const { sheet } = this;
    const { inks } = sheet;
    const onRoute = (this.layer.route.get(cell) ?? Infinity) <= shown;
    sheet.tint(cell, isFront ? inks.accent : onRoute ? inks["wave-route"] : inks.wave);
    if (sheet.cellSize < smallestNumbered || sheet.board.at(cell) !== floor) return;
    const colour = isFront ? inks["on-accent"] : onRoute ? inks.ink : inks.muted;
    const size = Math.min(56, 1500 / sheet.cellSize);
    sheet.stamp(sheet.centreOf(cell), (pen) =>
      write(pen, inks, String(depth), colour, size, onRoute ? 700 : 400),
    );
  }
}
