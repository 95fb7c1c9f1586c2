// The user's own way through the maze. Every move is put to the C++ rules.
import type { MazePuzzle } from "../puzzle";
import { statusAfter } from "../solver/inquiry";
import type { Direction, Playback } from "../solver/protocol";
import type { Solver } from "../solver/solver";

export class Walk {
  playback: Playback | undefined;
  private walker = 0;
  private settled = Promise.resolve();

  constructor(
    private readonly solver: Solver,
    private readonly puzzle: MazePuzzle,
    private readonly onChange: () => void,
  ) {
    this.restart();
  }

  get activeWalker(): number {
    return this.walker;
  }

  move(direction: Direction): void {
    const move = `${this.walker}${direction}`;
    this.revise((moves) => [...moves, move]);
  }

  takeBack(): void {
    this.revise((moves) => moves.slice(0, -1));
  }

  restart(): void {
    this.revise(() => []);
  }

  switchWalker(): void {
    this.walker = (this.walker + 1) % (this.playback?.starts.length ?? 1);
    this.onChange();
  }

  /** Keys can come faster than replies, so each revision waits for the one before. */
  private revise(edit: (moves: string[]) => string[]): void {
    this.settled = this.settled.then(async () => {
      const made = this.playback?.steps.map((step) => `${step.walker}${step.move}`) ?? [];
      try {
        this.playback = await this.solver.call("maze_walk", {
          ...this.puzzle,
          moves: edit(made).join(""),
        });
        this.onChange();
      } catch (error) {
        // A maze that cannot be read cannot be walked, and the page says why already.
        statusAfter(error);
      }
    });
  }
}
