// The solver that does not pay for cells times key sets. It is exact on any level with plain
// rules, and at its best on corridors, with many keys or several walkers.
//
//   corridors    the grid becomes a Graph
//   reduce       the graph becomes a small Network, with the help of rooms and key_order
//   search       A* from key to key
//     legs         its moves, from a sweep or from the tables of way_finder
//     bound        its guide: a tour_bound over distances for each of the teams
//   history      the answer becomes a walk over the graph again
//   count_walks  how many walks are as short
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
/// The same, for tests that choose the methods and see which of them ran.
Solution solve(const Level& level, const Census& census, const Options& options,
               const Thresholds& thresholds, Tally& tally);

/// Whether so little of the floor is open that the graph will be much smaller than the grid. It
/// looks at a sample of rows.
bool is_mostly_corridors(const Grid& grid);

}  // namespace fewest::maze::graph
