// The user's own play of a level, and what the solver can tell of where it stands.
import { statusAfter, type Status } from "../solver/inquiry";
import type { Film, GameAnswer, Input, LevelCall } from "../solver/protocol";
import type { Solver } from "../solver/solver";

/** For the search that follows every move, and for one that the user asks for. */
const secondsUnasked = "2";
const secondsAsked = "20";

export class Play {
  moves = "";
  /** It ends with the board that the moves lead to. */
  film: Film | undefined;
  /** Whether the last input changed nothing, and so was not counted. */
  wasIdle = false;
  wantsHint = false;
  isSearching = false;
  /** Why the last move or search could not be made. */
  failure: Status | undefined;
  /** The best that is left after each number of the moves, where that has been asked. */
  private outlooks: (GameAnswer | undefined)[];
  private settled = Promise.resolve();
  private searching = new AbortController();

  /** A search must not hold up a move, so each has a solver. `answer` is the level's. */
  constructor(
    private readonly solvers: Record<"mover" | "adviser", Solver>,
    private readonly level: LevelCall,
    answer: GameAnswer | undefined,
    private readonly onChange: () => void,
  ) {
    this.outlooks = [answer];
    this.restart();
  }

  get outlook(): GameAnswer | undefined {
    return this.outlooks[this.moves.length];
  }

  /** After how many moves it was first proved that no win is left, or -1. */
  get lostAfter(): number {
    return this.outlooks.findIndex((outlook) => outlook?.outcome === "unsolvable");
  }

  move(input: Input): void {
    this.revise((moves) => (this.film?.wins ? moves : moves + input));
  }

  takeBack(): void {
    this.revise((moves) => moves.slice(0, -1));
  }

  restart(): void {
    this.revise(() => "");
  }

  askForHint(): void {
    this.settled = this.settled.then(() => {
      this.wantsHint = true;
      void this.advise(secondsAsked);
    });
  }

  end(): void {
    this.searching.abort();
  }

  /** Keys can come faster than replies, so each revision waits for the one before. */
  private revise(edit: (moves: string) => string): void {
    this.settled = this.settled.then(async () => {
      const moves = edit(this.moves);
      try {
        const film = await this.solvers.mover.call("game_play", {
          ...this.level,
          moves,
          last: "yes",
        });
        this.failure = undefined;
        this.wasIdle = film.isIdle && moves.length > this.moves.length;
        if (!this.wasIdle) this.arriveAt(moves, film);
      } catch (error) {
        this.failure = statusAfter(error);
      }
      this.onChange();
    });
  }

  private arriveAt(moves: string, film: Film): void {
    const before = this.outlook;
    const input = moves.slice(this.moves.length);
    [this.moves, this.film, this.wantsHint] = [moves, film, false];
    this.outlooks = this.outlooks.slice(0, moves.length + 1);
    // What is lost stays lost, and the rest of a shortest win is a shortest win.
    if (input && before?.outcome === "unsolvable") this.outlooks[moves.length] = before;
    if (input && before?.outcome === "solved" && before.inputs.startsWith(input))
      this.outlooks[moves.length] = {
        ...before,
        length: before.length - 1,
        inputs: before.inputs.slice(1),
      };
    void this.advise(secondsUnasked);
  }

  private async advise(seconds: string): Promise<void> {
    this.searching.abort();
    const { signal } = (this.searching = new AbortController());
    const { moves, outlook } = this;
    const isKnown = outlook && (outlook.outcome !== "stopped" || !this.wantsHint);
    this.isSearching = !isKnown && !this.film?.wins;
    this.onChange();
    if (!this.isSearching) return;
    try {
      const call = { ...this.level, moves, seconds };
      this.outlooks[moves.length] = await this.solvers.adviser.call("game_solve_after", call, {
        signal,
      });
    } catch (error) {
      if (signal.aborted) return;
      this.failure = statusAfter(error);
    }
    this.isSearching = false;
    this.onChange();
  }
}
