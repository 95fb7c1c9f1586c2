#include "maze/cells/key_waves.hpp"

#include "maze/cells/flood.hpp"
#include "maze/cells/goal.hpp"

namespace fewest::maze::cells {

Solution search_key_waves(const Terrain& terrain, Budget& budget) {
  const Level& level = terrain.level();
  const Census& census = terrain.census();
  const KeySet wanted = keys_of_the_goal(level, census);
  if (level.goal == Goal::keys && wanted == 0) return {Outcome::solved};

  const auto exits = level.goal == Goal::keys ? std::span<const Cell>() : census.exits;
  const Pins marks(level.grid, exits, census.key_cells, budget);
  Flood flood(terrain, marks, budget, budget.options().keep_path);
  flood.start(keys_at_start(level, census), level.starts.front());
  while (flood.advance()) {
    for (const Arrival& arrival : flood.arrivals()) {
      const Cell cell = terrain.blocks().cell_at(arrival.place);
      const Tile tile = level.grid[cell];
      const KeySet keys = arrival.keys() | (is_key(tile) ? only(key_of(tile)) : 0);
      if ((wanted & ~keys) == 0 && (level.goal == Goal::keys || tile == Tile::exit)) {
        if (budget.stopped()) return unsolved(budget);
        Solution solution{Outcome::solved, Stop::none, flood.moves()};
        if (budget.options().keep_path) flood.trace(arrival.keys(), cell, 0, solution.route);
        return solution;
      }
      if (is_key(tile)) flood.branch(arrival, keys);
    }
    if (!budget.stopped()) budget.prove(flood.moves() + 1);
  }
  return unsolved(budget);
}

}  // namespace fewest::maze::cells
