// Where the walkers can ever get to. Under plain rules every move can be undone and no key is a
// loss, so one flood fill, which opens a door when it finds the key, decides solvability. Under
// other rules it relaxes them, and so reaches all that a play can, or more.
#pragma once

#include <cstdint>
#include <span>

#include "base/limits.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze {

struct Reach {
  CellSet cells;
  /// Those held from the start, and those that can be picked up or that a device in reach gives.
  KeySet keys = 0;
  /// How many cells can be reached before any door is unlocked.
  std::uint64_t free_cells = 0;
  /// False if an exit or a key that the goal needs is out of reach.
  bool solvable = false;

  /// A door that stays shut is not contained, and a button that can be pressed is.
  bool contains(Cell cell) const { return cells.contains(cell); }
  bool contains_any(std::span<const Cell> some) const;
};

/// For any number of walkers.
Reach reach_of(const Rules& rules, Budget& budget);
/// The same without limits.
Reach reach_of(const Rules& rules);

/// What the starts lead to if every tile but a wall is floor, and teleports lead both ways.
CellSet within_walls(const Level& level, const LevelIndex& index, Budget& budget);

/// Those of `keys` whose doors, one key alone, part every start from every exit.
KeySet keys_that_bar_the_exits(const Rules& rules, KeySet keys, Budget& budget);

}  // namespace fewest::maze
