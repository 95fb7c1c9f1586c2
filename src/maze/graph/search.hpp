#pragma once

#include "maze/graph/graph.hpp"
#include "maze/graph/meter.hpp"
#include "maze/graph/tally.hpp"
#include "maze/graph/thresholds.hpp"

namespace fewest::maze::graph {

/// `shortest_walk`, as a part of a larger job. Throws LimitReached, and so is never `stopped`.
Walk search(const Graph& graph, const Thresholds& thresholds, Meter& meter, Tally& tally);

}  // namespace fewest::maze::graph
