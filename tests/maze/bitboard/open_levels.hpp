// Random levels of open ground, which the solvers of maze/bitboard are made for.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <set>

#include "maze/model/level.hpp"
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
  // The walls leave room for the rest.
  const unsigned walls = std::min(
      grid.rows() * grid.columns() * strewing.wall_percent / 100,
      (grid.rows() - 2) * grid.columns() - strewing.keys - strewing.doors - strewing.walkers);
  for (unsigned wall = 0; wall < walls; ++wall) {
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

/// A random level of `side` by `side` cells, blown up so that each is a room of `pitch` by `pitch`
/// with a doorway to each open neighbour. A door bars all the doorways of its room.
inline maze::Level roomy_level(std::uint32_t side, std::uint32_t pitch, unsigned kinds,
                               std::mt19937_64& random) {
  const maze::Level plan = random_level({.rows = side, .columns = side, .kinds = kinds}, random);
  maze::Level level{.grid = maze::Grid(side * pitch, side * pitch), .keys = plan.keys};
  const auto inside = [&] { return 1 + below(pitch - 1, random); };
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      const maze::Cell room = plan.grid.cell_at(row, column);
      const maze::Tile tile = plan.grid[room];
      if (tile == maze::Tile::wall) continue;
      const auto at = [&](std::uint32_t down, std::uint32_t right) {
        return level.grid.cell_at(row * pitch + down, column * pitch + right);
      };
      const auto join = [&](maze::Cell other_room, maze::Cell doorway) {
        const maze::Tile other = plan.grid[other_room];
        if (other == maze::Tile::wall) return;
        level.grid[doorway] = is_door(tile) ? tile : is_door(other) ? other : maze::Tile::floor;
      };
      for (std::uint32_t down = 1; down < pitch; ++down) {
        std::fill_n(&level.grid[at(down, 1)], pitch - 1, maze::Tile::floor);
      }
      join(room - 1, at(inside(), 0));
      join(room - plan.grid.stride(), at(0, inside()));
      if (!is_door(tile)) level.grid[at(pitch / 2, inside())] = tile;
      if (room == plan.starts.front()) level.starts = {at(1, 1)};
    }
  }
  return level;
}

}  // namespace fewest::testing
