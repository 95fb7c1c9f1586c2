// What a level holds: the facts by which a solver is chosen.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/cell_set.hpp"
#include "maze/level.hpp"

namespace fewest::maze {

/// The lists are in reading order.
struct Census {
  /// Buttons too.
  std::vector<Cell> key_cells;
  std::vector<Cell> door_cells;
  std::vector<Cell> exits;
  /// Every cell that is not a wall.
  CellSet open;
  /// The keys that lie in the grid, and those that a door asks for.
  KeySet keys = 0;
  KeySet doors = 0;
  /// Reusable keys, and nothing but floor, walls, keys, doors and exits. Every move can then be
  /// undone and no key is ever a loss, which is what the fast solvers stand on.
  bool plain_rules = true;

  /// The memory that it holds.
  std::uint64_t bytes() const {
    return (key_cells.capacity() + door_cells.capacity() + exits.capacity()) * sizeof(Cell) +
           open.word_count() * sizeof(std::uint64_t);
  }
};

Census census_of(const Level& level);

}  // namespace fewest::maze
