import colours from "../../../examples/games/colours.txt";
import latch from "../../../examples/games/latch.txt";
import patrol from "../../../examples/games/patrol.txt";
import { blankGame, type GamePuzzle } from "../puzzle";
import type { Example } from "../ui/examples";

/** A checkout on Windows may have other line ends than a text box. */
function game(source: string): GamePuzzle {
  return { ...blankGame, game: source.replaceAll("\r", "") };
}

export const firstGame = game(latch);

export const gameExamples: Example<GamePuzzle>[] = [
  { name: "exampleLatch", puzzle: firstGame },
  { name: "exampleColours", puzzle: game(colours) },
  { name: "examplePatrol", puzzle: game(patrol) },
];
