// Random levels of open ground, which the solvers of maze/cells are made for.
#pragma once

#include <cstdint>
#include <random>
#include <set>

#include "maze/level.hpp"
#include "support/mazes.hpp"

namespace fewest::testing {

/// Walls, keys and doors strewn over floor, like the benchmark's fields.
struct Strewing {
  std::uint32_t rows = 0, columns = 0;
  maze::Goal goal = maze::Goal::exit;
  unsigned walkers = 1, letters = 4;
  /// Cells of each kind. The letters take turns.
  unsigned keys = 4, doors = 4;
  unsigned wall_percent = 20;
};

/// The exit lies in the last corner, behind one door of every letter.
inline maze::Level strewn_level(const Strewing& strewing, std::mt19937_64& random) {
  maze::Level level{.grid = maze::Grid(strewing.rows, strewing.columns, maze::Tile::floor),
                    .keys = maze::letter_keys(),
                    .goal = strewing.goal};
  maze::Grid& grid = level.grid;
  const auto free_cell = [&] {
    for (;;) {
      const std::uint32_t row = below(grid.rows() - 2, random);
      const maze::Cell cell = grid.cell_at(row, below(grid.columns(), random));
      if (grid[cell] == maze::Tile::floor) return cell;
    }
  };
  for (unsigned wall = 0; wall < grid.rows() * grid.columns() * strewing.wall_percent / 100;
       ++wall) {
    grid[free_cell()] = maze::Tile::wall;
  }
  for (unsigned key = 0; key < strewing.keys; ++key) {
    grid[free_cell()] = maze::key_tile(key % strewing.letters);
  }
  for (unsigned door = 0; door < strewing.doors; ++door) {
    grid[free_cell()] = maze::door_tile(door % strewing.letters);
  }
  std::set<maze::Cell> starts;
  while (starts.size() < strewing.walkers) starts.insert(free_cell());
  level.starts.assign(starts.begin(), starts.end());

  const maze::Cell exit = grid.cell_at(grid.rows() - 1, grid.columns() - 1);
  for (unsigned letter = 0; letter <= strewing.letters; ++letter) {
    grid[exit - letter] = letter == 0 ? maze::Tile::exit : maze::door_tile(letter - 1);
    grid[exit - letter - grid.stride()] = maze::Tile::wall;
  }
  return level;
}

}  // namespace fewest::testing
