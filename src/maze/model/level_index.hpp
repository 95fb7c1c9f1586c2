// What a level holds, and where: the facts by which a solver is chosen.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/model/level.hpp"

namespace fewest::maze {

/// The lists are in reading order.
struct LevelIndex {
  /// Buttons too.
  std::vector<Cell> key_cells;
  std::vector<Cell> door_cells;
  std::vector<Cell> exits;
  /// The cells whose tile or ground is of a kind that has a trait.
  std::vector<Cell> special_cells;
  /// Every cell that is not a wall.
  CellSet open;
  /// The keys that lie in the grid, and those that a door asks for.
  KeySet keys = 0;
  KeySet doors = 0;
  Traits traits = 0;

  bool has_plain_rules() const { return traits == 0; }
  /// The memory that it holds.
  std::uint64_t bytes() const;
};

LevelIndex index_of(const Level& level);

/// How many key cells and locks count towards `max_spent_items`.
std::size_t count_spent_items(const Level& level);

}  // namespace fewest::maze
