// Names what stands on a cell. Each language supplies the words.
import { floor, isStart, wall } from "../maze/board";

type Thing = "floor" | "wall" | "start" | "exit" | "key" | "door" | "oneWay" | "teleport";

export function nameThing(glyph: string, names: Record<Thing, string>): string {
  if (glyph === floor) return names.floor;
  if (glyph === wall) return names.wall;
  if (glyph === "1") return names.exit;
  if (isStart(glyph)) return names.start;
  if (/^[a-z]$/.test(glyph)) return `${names.key} ${glyph}`;
  if (/^[A-Z]$/.test(glyph)) return `${names.door} ${glyph}`;
  if (/^[←↑→↓]$/.test(glyph)) return `${names.oneWay} ${glyph}`;
  return /^[2-9]$/.test(glyph) ? names.teleport : glyph;
}
