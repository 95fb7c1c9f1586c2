import { blankJugs, type JugsPuzzle } from "../puzzle";
import type { Example } from "../ui/examples";

export const firstJugs: JugsPuzzle = { ...blankJugs, jugs: "5 3", amount: "4" };

export const jugsExamples: Example<JugsPuzzle>[] = [
  { name: "exampleFour", puzzle: firstJugs },
  { name: "exampleBounce", puzzle: { ...blankJugs, jugs: "11 7", amount: "2" } },
  { name: "exampleInside", puzzle: { ...blankJugs, jugs: "7 5", goal: "exactly", amount: "3, 2" } },
  { name: "exampleEven", puzzle: { ...blankJugs, jugs: "10 6", amount: "3" } },
  {
    name: "exampleShare",
    puzzle: {
      ...blankJugs,
      jugs: "8 5 3",
      goal: "exactly",
      amount: "4, 4, 0",
      start: "8, 0, 0",
      tap: "no",
    },
  },
  {
    name: "exampleHuge",
    puzzle: { ...blankJugs, jugs: "1000000000000000000 618033988749894847", amount: "1" },
  },
];
