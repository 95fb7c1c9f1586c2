// The search for the puzzle as it now stands: begun again by each edit, and open to cancelling.
import type { Failure, Remark, Progress } from "./protocol";
import { Refusal, SolverFailure, type Watch } from "./solver";

export type Status =
  | { kind: "running" | "cancelled"; progress?: Progress }
  | { kind: "done" }
  | { kind: "refused"; input: Remark }
  | { kind: "failed"; failure: Failure };

/** Yields each part of what it finds, as it finds it. */
export type Study<Found> = (watch: Watch) => AsyncIterable<Partial<Found>>;

/** The last findings stay up this long, so that painting does not flicker. */
const patienceMilliseconds = 200;

export function statusAfter(error: unknown): Status {
  if (error instanceof Refusal) return { kind: "refused", input: error.input };
  if (error instanceof SolverFailure) return { kind: "failed", failure: error.failure };
  throw error;
}

export class Inquiry<Found> {
  found: Partial<Found> = {};
  status: Status = { kind: "running" };
  /** Whether `found` is unfinished or out of date. */
  isBusy = true;
  /** Whether `found` is still that of an earlier study. */
  isOutOfDate = false;
  private running = new AbortController();

  /** `root` is marked while it is busy. */
  constructor(
    private readonly root: HTMLElement,
    private readonly onNews: () => void,
  ) {}

  async begin(study: Study<Found>): Promise<void> {
    this.running.abort();
    const { signal } = (this.running = new AbortController());
    this.markBusy(true);
    this.isOutOfDate = true;
    let found: Partial<Found> = {};
    let progress: Progress | undefined;
    let slow = false;
    const report = () => {
      if (slow && !signal.aborted) this.publish(found, { kind: "running", progress });
    };
    const patience = setTimeout(() => {
      slow = true;
      report();
    }, patienceMilliseconds);
    const onProgress = (latest: Progress) => {
      progress = latest;
      report();
    };

    try {
      for await (const part of study({ signal, onProgress })) {
        found = { ...found, ...part };
        progress = undefined;
        report();
      }
      this.publish(found, { kind: "done" });
    } catch (error) {
      if (!signal.aborted) this.publish(found, statusAfter(error));
    } finally {
      clearTimeout(patience);
    }
  }

  cancel(): void {
    if (this.status.kind !== "running") return;
    this.running.abort();
    this.publish(this.isOutOfDate ? {} : this.found, { ...this.status, kind: "cancelled" });
  }

  private publish(found: Partial<Found>, status: Status): void {
    this.found = found;
    this.isOutOfDate = false;
    this.status = status;
    this.markBusy(status.kind === "running");
    this.onNews();
  }

  private markBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    this.root.ariaBusy = String(isBusy);
  }
}
