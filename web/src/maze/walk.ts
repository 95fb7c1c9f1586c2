// The user's own way through the maze. Every move is put to the C++ rules.
import { statusAfter } from "../solver/inquiry";
import type { Direction, LevelCall, Playback, Stuck } from "../solver/protocol";
import type { Solver } from "../solver/solver";
import { movesOf } from "./trail";

export class Walk {
  playback: Playback | undefined;
  /** The last move, if the rules refused it. */
  barred: Direction | undefined;
  stuck: Stuck | undefined;
  /** The one that the next move is for. */
  walker = 0;
  private revisions = 0;
  private settled = Promise.resolve();

  constructor(
    private readonly solver: Solver,
    private readonly level: LevelCall,
    /** Under plain rules no walk gets stuck. */
    private readonly canGetStuck: boolean,
    private readonly onChange: () => void,
  ) {
    this.restart();
  }

  move(direction: Direction): void {
    const move = `${this.walker}${direction}`;
    this.revise((moves) => [...moves, move], direction);
  }

  takeBack(): void {
    this.revise((moves) => moves.slice(0, -1));
  }

  restart(): void {
    this.revise(() => []);
  }

  switchWalker(): void {
    this.walker = (this.walker + 1) % (this.playback?.starts.length ?? 1);
    this.barred = undefined;
    this.onChange();
  }

  /** Keys can come faster than replies, so each revision waits for the one before. */
  private revise(edit: (moves: string[]) => string[], direction?: Direction): void {
    const revision = ++this.revisions;
    this.settled = this.settled.then(async () => {
      const wanted = edit(movesOf(this.playback));
      const call = { ...this.level, moves: wanted.join("") };
      try {
        const { steps, wins } = (this.playback = await this.solver.call("maze_walk", call));
        this.barred = steps.length < wanted.length ? direction : undefined;
        if (steps.length < (this.stuck?.after ?? 0)) this.stuck = undefined;
        this.onChange();
        if (!this.canGetStuck || this.stuck || wins || revision !== this.revisions) return;
        this.stuck = (await this.solver.call("maze_stuck", call)) ?? undefined;
        if (this.stuck) this.onChange();
      } catch (error) {
        // A maze that cannot be read cannot be walked, and the page says why already.
        statusAfter(error);
      }
    });
  }
}
