// A game's board, in the game's own sprites.
import type { Film, GameObject } from "../solver/protocol";
import { penOf, RuledCanvas, type Room } from "../ui/ruled_canvas";

const spriteSide = 5;

function drawObject(pen: CanvasRenderingContext2D, { colours, sprite }: GameObject): void {
  for (let y = 0; y < spriteSide; y++) {
    for (let x = 0; x < spriteSide; x++) {
      const colour = colours[sprite.length === 0 ? 0 : Number(sprite[y]?.[x] ?? NaN)];
      if (colour === undefined) continue;
      pen.fillStyle = colour;
      pen.fillRect(x, y, 1, 1);
    }
  }
}

function objectsOf({ objects, stacks }: Film, stack: number | undefined): GameObject[] {
  return stacks[stack ?? -1]?.flatMap((index) => objects[index] ?? []) ?? [];
}

/** The board after that many moves, or the latest before it that the film has. */
export function cellsAt({ frames }: Film, position: number): number[] {
  return (frames.filter(({ played }) => played <= position).at(-1) ?? frames[0])?.cells ?? [];
}

export function playerCell(film: Film, cells: number[]): number | undefined {
  const holdsPlayer = Object.values(film.stacks).map((_, stack) =>
    objectsOf(film, stack).some(({ isPlayer }) => isPlayer),
  );
  const cell = cells.findIndex((stack) => holdsPlayer[stack]);
  return cell < 0 ? undefined : cell;
}

/** From the top down. */
export function namesIn(film: Film, stack: number | undefined): string[] {
  return objectsOf(film, stack)
    .map(({ name }) => name)
    .reverse();
}

export class SpriteSheet extends RuledCanvas {
  /** By the index of a stack of objects. */
  private readonly tiles: HTMLCanvasElement[] = [];

  constructor(
    canvas: HTMLCanvasElement,
    private readonly film: Film,
    room: Room,
  ) {
    super(canvas, film, room);
  }

  draw(cells: number[]): void {
    const { pen, film } = this;
    const { left, top, right, bottom } = this.seen;
    this.aimPen();
    pen.imageSmoothingEnabled = this.side < spriteSide;
    pen.clearRect(0, 0, film.width, film.height);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++)
        pen.drawImage(this.tileOf(cells[y * film.width + x] ?? 0), x, y, 1, 1);
    }
  }

  private tileOf(stack: number): HTMLCanvasElement {
    const known = this.tiles[stack];
    if (known) return known;
    const tile = Object.assign(document.createElement("canvas"), {
      width: spriteSide,
      height: spriteSide,
    });
    const pen = penOf(tile);
    pen.fillStyle = this.film.background;
    pen.fillRect(0, 0, spriteSide, spriteSide);
    for (const object of objectsOf(this.film, stack)) drawObject(pen, object);
    return (this.tiles[stack] = tile);
  }
}
