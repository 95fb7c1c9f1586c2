// The solver that does not pay for cells times key sets. It is exact on any level with plain
// rules, and at its best on corridors, with many keys or several walkers.
//
//   corridors    the grid becomes a Graph
//   reduce       the graph becomes a small Network, with the help of key_order
//   search       A* from key to key, along legs, guided by bound and tour_bound
//   history      the answer becomes a walk over the graph again
#pragma once

#include "fewest/options.hpp"
#include "maze/census.hpp"
#include "maze/graph/tally.hpp"
#include "maze/graph/thresholds.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze::graph {

/// Census::plain_rules must hold.
Solution solve(const Level& level, const Census& census, const Options& options = {});
Solution solve(const Level& level, const Census& census, const Options& options,
               const Thresholds& thresholds, Tally& tally);

/// Whether so little of the floor is open that the graph will be much smaller than the grid. It
/// looks at a sample of rows.
bool is_mostly_corridors(const Grid& grid);

}  // namespace fewest::maze::graph
