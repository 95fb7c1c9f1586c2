// Where the walkers can ever get to. Under plain rules every move can be undone and no key is a
// loss, so one flood fill, which opens a door when it finds the key, decides solvability.
#pragma once

#include <cstdint>

#include "maze/cell_set.hpp"
#include "maze/census.hpp"
#include "maze/level.hpp"

namespace fewest::maze {

struct Reach {
  CellSet cells;
  /// Those held from the start, and those that can be picked up.
  KeySet keys = 0;
  /// Those that can be reached before any door is unlocked.
  CellSet free_cells;
  /// Whether the level's goal can be met.
  bool solvable = false;

  /// Whether a walker can stand on the cell. A door that stays shut is not contained.
  bool contains(Cell cell) const { return cells.contains(cell); }
};

/// For any number of walkers. `census` is the level's, and must have `plain_rules`.
Reach reach_of(const Level& level, const Census& census);

/// The most memory that a Reach and one of these functions hold together: seven bits a cell.
inline std::uint64_t bytes_to_find_reach(const Grid& grid) {
  return std::uint64_t{grid.size()} * 7 / 8;
}

/// Those of `keys` whose doors, one letter alone, part every start from every exit.
KeySet keys_that_bar_the_exits(const Level& level, const Census& census, KeySet keys);

}  // namespace fewest::maze
