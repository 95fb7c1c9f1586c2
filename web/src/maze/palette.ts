// The painting tools, one for each row of the tile table, and what each of them puts on a cell.
import type { Cell, Kind, TileKind } from "../solver/protocol";
import { find, html, setPressed, setText } from "../ui/dom";
import { told, words } from "../words/language";
import { Board } from "./board";
import type { Inks } from "./inks";
import { floor, isSame, nameOf, Notation, tileTable } from "./notation";
import { Sheet } from "./sheet";

const iconSize = 28;
/** The roles that a drag paints. */
const terrain = ["wall", "floor", "ice", "crumble", "hole"];

/** Paints one cell of a stroke. */
export type Brush = (board: Board, cell: Cell) => Board;

/** A click on a teleport rubs out its twin too. Elsewhere it completes a pair, or begins one. */
function placeTeleport(board: Board, cell: Cell): Board {
  const cellsOf = (kind: Kind) => board.cellsWhere((other) => isSame(kind, other));
  const here = board.kindAt(cell);
  if (here?.role === "teleport") {
    return cellsOf(here).reduce((rubbed, twin) => rubbed.with(twin, floor), board);
  }
  const placed = board.cellsWhere(({ role }) => role === "teleport");
  let kind = placed
    .flatMap((one) => board.kindAt(one) ?? [])
    .find((one) => cellsOf(one).length === 1);
  for (let number = 2; !kind; number++) {
    const next = { role: "teleport", name: String(number) };
    if (cellsOf(next).length === 0) kind = next;
  }
  return board.with(cell, kind);
}

/** A lone start is moved. Where there are several, one is added or rubbed out. */
function placeStart(board: Board, cell: Cell): Board {
  const starts = board.cellsWhere(({ role }) => role === "start");
  const [first] = starts;
  if (first === undefined) return board.with(cell, { role: "start", name: "" });
  if (starts.length > 1 && starts.includes(cell)) return board.with(cell, floor);
  const rest = starts.length === 1 ? board.with(first, floor) : board;
  return rest.withGlyph(cell, board.at(first) ?? "");
}

export class Palette {
  private role = "wall";
  private readonly name = find("#thing-name", HTMLInputElement);
  private readonly condition = find("#thing-condition", HTMLInputElement);
  private readonly buttons = tileTable().map((row) => {
    const icon = html("canvas");
    const caption = html("span");
    const button = html(
      "button",
      { type: "button", class: "tool", "data-tool": row.role },
      icon,
      caption,
    );
    button.addEventListener("click", () => {
      this.role = row.role;
      this.onChange();
    });
    return { row, icon, caption, button };
  });

  constructor(private readonly onChange: () => void) {
    find("#tools", HTMLElement).append(...this.buttons.map(({ button }) => button));
    for (const input of [this.name, this.condition]) input.addEventListener("input", onChange);
  }

  render(inks: Inks): void {
    const blank = Board.of(".", Notation.of(""));
    for (const { row, icon, caption, button } of this.buttons) {
      const kind = this.kindFor(row);
      const room = { width: iconSize, height: iconSize, cell: iconSize };
      const sheet = new Sheet(icon, blank.with(0, kind), inks, room);
      sheet.clear();
      sheet.drawThings();
      button.title = button.ariaLabel = nameOf(kind);
      setText(
        caption,
        row.parameter === "condition" ? words().labels.conditionDoor : told(row.noun),
      );
      setPressed(button, row.role === this.role);
      if (row.role === this.role) find(".when-painting", HTMLElement).dataset.takes = row.parameter;
    }
  }

  /** A stroke that begins on what the tool paints rubs out instead. Only the ground is dragged. */
  brushFrom(board: Board, first: Cell): Brush {
    if (this.role === "start") {
      return (painted, cell) => {
        const isLone = painted.cellsWhere(({ role }) => role === "start").length === 1;
        return cell === first || isLone ? placeStart(painted, cell) : painted;
      };
    }
    const tool = this.buttons.find(({ row }) => row.role === this.role);
    const wanted = tool ? this.kindFor(tool.row) : floor;
    const kind = isSame(wanted, board.kindAt(first)) ? floor : wanted;
    let isFirst = true;
    return (painted, cell) => {
      if (!isFirst && !terrain.includes(wanted.role)) return painted;
      isFirst = false;
      if (wanted.role === "teleport") return placeTeleport(painted, cell);
      return isSame(kind, painted.kindAt(cell)) ? painted : painted.with(cell, kind);
    };
  }

  /** A blank or an "=" would end the rule that a name is written into. */
  private kindFor({ role, parameter }: TileKind): Kind {
    if (parameter === "none" || role === "teleport") return { role, name: "" };
    const { value, placeholder } = parameter === "name" ? this.name : this.condition;
    const parts = value.split(/[\s=]+/).filter(Boolean);
    const name = parts.join(parameter === "name" ? "_" : " ") || placeholder;
    return { role, name: name.length === 1 ? name.toLowerCase() : name };
  }
}
