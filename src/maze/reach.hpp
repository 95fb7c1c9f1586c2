// Where the walkers can ever get to. Under plain rules every move can be undone and no key is a
// loss, so one flood fill, which opens a door when it finds the key, decides solvability.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/census.hpp"
#include "maze/level.hpp"

namespace fewest::maze {

struct Reach {
  /// One bit for each Cell.
  std::vector<std::uint64_t> cells;
  /// Those held from the start, and those that can be picked up.
  KeySet keys = 0;
  /// Whether the level's goal can be met.
  bool solvable = false;

  /// Whether a walker can stand on the cell. A door that stays shut is not contained.
  bool contains(Cell cell) const { return (cells[cell / 64] >> cell % 64 & 1U) != 0; }
};

/// For any number of walkers. `census` is the level's, and must have `plain_rules`.
Reach reach_of(const Level& level, const Census& census);

}  // namespace fewest::maze
