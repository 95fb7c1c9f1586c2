#include "maze/graph/solver.hpp"

#include "maze/graph/corridors.hpp"
#include "maze/graph/search.hpp"

namespace fewest::maze::graph {

Solution solve(const Level& level, const Census& census, const Options& options,
               const Thresholds& thresholds, Tally& tally) {
  return metered<Solution>(options, [&](Meter& meter) {
    const Corridors corridors(level, census.keys, meter);
    const Walk walk = search(corridors.graph(), thresholds, meter, tally);
    return Solution{walk.outcome, Stop::none, walk.length, corridors.route_of(walk.steps)};
  });
}

Solution solve(const Level& level, const Census& census, const Options& options) {
  Tally tally;
  return solve(level, census, options, {}, tally);
}

bool is_mostly_corridors(const Grid& grid) {
  // An odd step, so that mazes on a lattice show both kinds of row.
  const std::uint32_t step = grid.rows() / 8 | 1;
  std::uint64_t floor = 0;
  std::uint64_t open_squares = 0;
  for (std::uint32_t row = 0; row < grid.rows(); row += step) {
    const Tile* const upper = grid.row(row).data();
    const Tile* const lower = upper + grid.stride();
    const auto is_open = [](Tile tile) { return static_cast<unsigned>(tile != Tile::wall); };
    for (std::uint32_t column = 0; column < grid.columns(); ++column) {
      floor += is_open(upper[column]);
      open_squares += is_open(upper[column]) & is_open(upper[column + 1]) & is_open(lower[column]) &
                      is_open(lower[column + 1]);
    }
  }
  return open_squares * 10 <= floor;
}

}  // namespace fewest::maze::graph
