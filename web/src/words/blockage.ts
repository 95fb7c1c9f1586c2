// Chooses the sentences that say why a maze cannot be won. Each language supplies their words.
import type { Blockage } from "../solver/protocol";

export interface BlockageWords {
  lacksExit: string;
  /** Said when nothing more exact is known. */
  otherwise: string;
  obstacles: Record<Exclude<Blockage["obstacles"][number], "doors">, string>;
  barriers: Record<Blockage["barriers"][number]["lack"], (door: string, key: string) => string>;
}

const mostBarriers = 3;

export function explainBlockage(
  { lacksExit, barriers, obstacles }: Blockage,
  say: BlockageWords,
): string {
  if (lacksExit) return say.lacksExit;
  // Where no key would help, the doors are beside the point.
  const obstacle = obstacles.find((kind) => kind !== "doors");
  if (obstacle) return say.obstacles[obstacle];
  const doors = barriers
    .slice(0, mostBarriers)
    .map(({ key, lack }) => say.barriers[lack](key.toUpperCase(), key));
  return doors.join(" ") || say.otherwise;
}
