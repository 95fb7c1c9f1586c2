// # is a wall, P the player, R and B crates, and 1 and 2 their spots.
export const LEVELS = [
  {
    name: "Straight",
    par: 2,
    rows: [
      "#######",
      "#PR.1.#",
      "#######",
    ],
  },
  {
    name: "Two lanes",
    par: 9,
    rows: [
      "#######",
      "#PR.1.#",
      "#.B.2.#",
      "#######",
    ],
  },
];
