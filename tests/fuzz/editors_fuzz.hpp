// What the targets for the readers of levels share: any bytes give an InputError, or a level
// that keeps the model's promises.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>

#include "base/unicode.hpp"
#include "input/level_file.hpp"
#include "input/text/write_maze.hpp"

namespace fewest::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline void check_model(const maze::Level& level) {
  const maze::Grid& grid = level.grid;
  require(level.keys.size() <= maze::max_keys && std::ranges::is_sorted(level.starts));
  for (const maze::Cell start : level.starts)
    require(input::can_stand_on(input::Role::start, grid[start]));
  require(std::ranges::adjacent_find(level.crates, std::greater_equal{}) == level.crates.end());
  for (const maze::Cell crate : level.crates) {
    require(input::can_stand_on(input::Role::crate, grid[crate]) &&
            !std::binary_search(level.starts.begin(), level.starts.end(), crate));
  }
  for (const auto& [cell, first] : level.wide_doors) {
    require(maze::is_door(grid[cell]) && grid[cell] == grid[first] && first <= cell &&
            level.wide_doors.at(first) == first);
  }
  for (const auto& [from, to] : level.teleports) {
    require(grid[from] == maze::Tile::teleport &&
            (grid[to] == maze::Tile::floor || level.teleports.at(to) == from));
  }
  // Reading every cell of a large empty map would only slow the search down.
  if (grid.size() > 10'000) return;
  for (maze::Cell cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] >= maze::Tile::first_key) require(maze::key_of(grid[cell]) < level.keys.size());
    if (grid[cell] == maze::Tile::teleport) require(level.teleports.contains(cell));
    require((grid[cell] == maze::Tile::gate) == level.conditions.contains(cell));
    require(input::is_device(input::role_of(grid[cell])) == level.device_keys.contains(cell));
    require(maze::is_key(grid[cell]) ||
            (grid[cell] == maze::Tile::drop) == level.drops.contains(cell));
  }
  require(!input::write_maze(level).empty());
}

/// What follows a form feed in `bytes` is the file "other", for the level to refer to.
inline void check_level(const std::string& bytes, const std::string& legend) {
  const std::size_t cut = std::min(bytes.find('\f'), bytes.size());
  const input::MemoryFiles files{{"a/b", bytes.substr(0, cut)},
                                 {"a/other", bytes.substr(std::min(cut + 1, bytes.size()))},
                                 {"fewest.toml", legend}};
  try {
    check_model(input::LevelFile(files, "a/b", {}).inspect(0).level);
  } catch (const input::InputError& error) {
    require(!error.cause().empty() && !error.message().in(Language::korean).empty());
  }
}

/// Gives every role to some short class.
inline std::string every_role() {
  return R"(version = 1
      rule = [{ class = "B", link = "to", role = "button" }, { class = "D", link = "to", role = "door" },
              { class = "T", link = "to", role = "teleport" }, { class = "T{*}", role = "teleport" },
              { class = "D{*}", role = "door", join = true }, { property.k = "{*}", role = "key" },
              { class = "C", role = "crate" }, { class = "P", role = "plate" }, { class = "I", role = "ice" },
              { class = "N", role = "door", needs = "{n}" }, { class = "L", role = "floor", drops = "{n}" },
              { class = "A", role = "up" }, { class = "F", role = "floor" }, { value = 2, role = "door" },
              { layer = "*", at = { x = 1, y = 1 }, role = "exit" }, { tile = 0, role = "wall" }])";
}

}  // namespace fewest::fuzz
