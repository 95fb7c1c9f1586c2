// Undo and redo.

const maxEntries = 200;

export class History<State> {
  private readonly past: State[] = [];
  private future: State[] = [];
  private gesture: unknown;
  /** What could be redone before the latest gesture. */
  private formerFuture: State[] = [];

  constructor(public present: State) {}

  /** Changes in a row that name the same `gesture`, such as one stroke, are undone together. */
  record(state: State, gesture?: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) {
      this.past.push(this.present);
      this.formerFuture = this.future;
    }
    if (this.past.length > maxEntries) this.past.shift();
    this.present = state;
    this.future = [];
    this.gesture = gesture;
  }

  /** If the latest change is of that gesture, it is as if it had never been made. */
  retract(gesture: unknown): void {
    if (gesture === undefined || gesture !== this.gesture) return;
    this.undo();
    this.future = this.formerFuture;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.gesture = undefined;
  }
}
