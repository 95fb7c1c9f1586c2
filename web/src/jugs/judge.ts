// BOJ 14867 asks for the fewest moves from two empty jugs, the smaller first, to two amounts.
import type { JugsPuzzle } from "../puzzle";
import type { JugsAnswer } from "../solver/protocol";
import type { JudgeInput } from "../ui/sharing";

const judge = "BOJ 14867";
const largestJug = 100_000;

/** A goal that leaves the amounts open is given as those in which the best route ends. */
export function jugsForJudge(puzzle: JugsPuzzle, answer: JugsAnswer): JudgeInput {
  const { capacities, start, route, goal } = answer;
  if (capacities.length !== 2 || puzzle.tap || puzzle.minimize || start.join() !== "0,0") {
    return { judge, refusal: "jugRules" };
  }
  const end = answer.outcome === "solved" ? (route.at(-1)?.after ?? start) : goal.amounts;
  const jugs = capacities
    .map((capacity, jug) => ({ capacity: Number(capacity), wanted: Number(end[jug] ?? NaN) }))
    .sort((one, other) => one.capacity - other.capacity);
  const sizes = jugs.map(({ capacity }) => capacity);
  if (sizes[0] === sizes[1] || sizes.some((size) => size < 1 || size > largestJug)) {
    return { judge, refusal: "jugSizes" };
  }
  if (!jugs.every(({ capacity, wanted }) => wanted <= capacity)) {
    return { judge, refusal: "jugGoal" };
  }
  return { judge, text: `${[...sizes, ...jugs.map(({ wanted }) => wanted)].join(" ")}\n` };
}
