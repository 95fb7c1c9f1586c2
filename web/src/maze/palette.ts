// The painting tools, and what each of them puts on a cell.
import type { Cell } from "../solver/protocol";
import { find, html, setPressed } from "../ui/dom";
import { words } from "../words/language";
import { Board, floor, isStart, wall } from "./board";
import type { Inks } from "./inks";
import { Sheet } from "./sheet";

/** Each tool is known by what it paints; "a", "A" and "2" stand for any key, door and teleport. */
const tools = [wall, floor, "0", "1", "a", "A", "↑", "↓", "←", "→", "2"];
const teleports = Array.from("23456789");
const iconSize = 28;

/** Paints one cell of a stroke. */
export type Brush = (board: Board, cell: Cell) => Board;

/** The digit that lacks its twin, or else one that is free. */
function nextTeleport(board: Board): string | undefined {
  const uses = (digit: string) => board.cellsWhere((glyph) => glyph === digit).length;
  return (
    teleports.find((digit) => uses(digit) === 1) ?? teleports.find((digit) => uses(digit) === 0)
  );
}

/** A lone start is moved. Where there are several, one more is added. */
function placeStart(board: Board, cell: Cell): Board {
  const [first, second] = board.cellsWhere(isStart);
  if (first === undefined) return board.with(cell, "0");
  const glyph = board.at(first) ?? "0";
  return (second === undefined ? board.with(first, floor) : board).with(cell, glyph);
}

export class Palette {
  private tool = wall;
  private readonly letter = find("#letter", HTMLSelectElement);
  private readonly buttons = tools.map((tool) => {
    const icon = html("canvas");
    const button = html("button", { type: "button", class: "tool", "data-tool": tool }, icon);
    button.addEventListener("click", () => {
      this.tool = tool;
      this.onChange();
    });
    return { tool, icon, button };
  });

  constructor(private readonly onChange: () => void) {
    find("#tools", HTMLElement).append(...this.buttons.map(({ button }) => button));
    this.letter.append(...Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => new Option(letter)));
    this.letter.addEventListener("input", onChange);
  }

  render(inks: Inks): void {
    for (const { tool, icon, button } of this.buttons) {
      const glyph = this.lettered(tool);
      const sheet = new Sheet(icon, Board.of(glyph), inks, {
        width: iconSize,
        height: iconSize,
        cell: iconSize,
      });
      sheet.clear();
      sheet.drawThings();
      button.title = button.ariaLabel = words().thing(glyph);
      setPressed(button, tool === this.tool);
    }
  }

  /** A stroke that begins on what the tool paints rubs out instead. Only walls and floor drag. */
  brushFrom(board: Board, first: Cell): Brush {
    if (this.tool === "0") return placeStart;
    const wanted = this.tool === "2" ? nextTeleport(board) : this.lettered(this.tool);
    const glyph = wanted === board.at(first) ? floor : wanted;
    const drags = this.tool === wall || this.tool === floor;
    return (painted, cell) => {
      const changes =
        glyph !== undefined && glyph !== painted.at(cell) && (drags || cell === first);
      return changes ? painted.with(cell, glyph) : painted;
    };
  }

  private lettered(tool: string): string {
    if (tool === "a") return this.letter.value;
    return tool === "A" ? this.letter.value.toUpperCase() : tool;
  }
}
