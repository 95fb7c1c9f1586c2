// Amounts stay exact: they become floating point only as a share of a length on the screen.
import type { JugMove, JugsAnswer } from "../solver/protocol";

const resolution = 1_000_000n;

/** `part` over `whole`, both in decimal. */
export function share(part = "0", whole = "0"): number {
  if (BigInt(whole) === 0n) return 0;
  return Number((BigInt(part) * resolution) / BigInt(whole)) / Number(resolution);
}

export function largest(amounts: string[]): string {
  return amounts.reduce((one, other) => (BigInt(other) > BigInt(one) ? other : one), "0");
}

/** A, B, C, as the command calls them. */
export function jugName(jug: number): string {
  return String.fromCharCode("A".charCodeAt(0) + jug);
}

/** The jugs at a position of the timeline. */
export interface Moment {
  /** The move that is under way, or was made last. */
  move: JugMove | undefined;
  /** Whether water is running. */
  flowing: boolean;
  /** What the jugs are labelled with. */
  held: string[];
  /** How full each jug is, from 0 to 1. */
  levels: number[];
}

export function momentAt({ capacities, start, route }: JugsAnswer, position: number): Moment {
  const move = route[Math.ceil(position) - 1];
  const { before, after } = move ?? { before: start, after: start };
  const done = position - Math.ceil(position) + 1;
  const levels = capacities.map(
    (capacity, jug) =>
      share(before[jug], capacity) * (1 - done) + share(after[jug], capacity) * done,
  );
  return { move, flowing: done < 1, held: done < 0.5 ? before : after, levels };
}
