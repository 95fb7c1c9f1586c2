#include "maze/reach.hpp"

#include <algorithm>
#include <array>

namespace fewest::maze {

Reach reach_of(const Level& level, const Census& census) {
  const Grid& grid = level.grid;
  Reach reach{std::vector<std::uint64_t>(grid.size() / 64 + 1), level.held_keys()};
  std::array<std::vector<Cell>, max_keys> shut_doors;
  std::vector<Cell> pending = level.starts;
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    const Tile tile = grid[cell];
    if (tile == Tile::wall || reach.contains(cell)) continue;
    const KeyId key = key_of(tile);
    if (is_door(tile) && !(reach.keys & only(key))) {
      shut_doors[key].push_back(cell);
      continue;
    }
    if (is_key(tile) && !(reach.keys & only(key))) {
      reach.keys |= only(key);
      pending.insert(pending.end(), shut_doors[key].begin(), shut_doors[key].end());
    }
    reach.cells[cell / 64] |= std::uint64_t{1} << cell % 64;
    for (const Direction direction : directions) pending.push_back(grid.next_to(cell, direction));
  }
  const bool has_keys = level.goal == Goal::exit || (census.keys & ~reach.keys) == 0;
  reach.solvable = has_keys && (level.goal == Goal::keys ||
                                std::any_of(census.exits.begin(), census.exits.end(),
                                            [&](Cell exit) { return reach.contains(exit); }));
  return reach;
}

}  // namespace fewest::maze
