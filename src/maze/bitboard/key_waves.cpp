#include "maze/bitboard/solvers.hpp"
#include "maze/bitboard/wavefront.hpp"

namespace fewest::maze::bitboard {

Solution search_key_waves(const BitGrid& bit_grid, Budget& budget) {
  const Rules& rules = bit_grid.rules();
  const Level& level = rules.level();
  const KeySet first_keys = rules.keys_as_good_as_held();
  const auto wins = [&](KeySet keys, Tile tile) {
    return rules.items().meets_goal({&keys, 1}, tile == Tile::exit);
  };
  if (wins(first_keys, Tile::floor)) return {Outcome::solved};

  const bool keeps_route = budget.options().keep_path;
  const auto exits =
      rules.items().goal_needs_exit() ? rules.index().exits : std::span<const Cell>();
  const SparseCells marks(level.grid, exits, rules.index().key_cells, budget);
  Wavefront waves(bit_grid, marks, budget, keeps_route);
  waves.start(first_keys, level.starts.front());
  while (waves.advance()) {
    for (const Arrival& arrival : waves.arrivals()) {
      const Cell cell = bit_grid.blocks().cell_at(arrival.place);
      const Tile tile = level.grid[cell];
      const KeySet keys = arrival.keys() | (is_key(tile) ? only(key_of(tile)) : 0);
      if (wins(keys, tile)) {
        Solution solution{Outcome::solved, Stop::none, waves.moves()};
        if (keeps_route) waves.trace(arrival.keys(), cell, 0, solution.route);
        return solution;
      }
      if (is_key(tile)) waves.branch(arrival, keys);
    }
    budget.prove(waves.moves() + 1);
  }
  return {Outcome::unsolvable};
}

}  // namespace fewest::maze::bitboard
