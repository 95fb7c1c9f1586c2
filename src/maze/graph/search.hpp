#pragma once

#include "maze/graph/graph.hpp"
#include "maze/graph/meter.hpp"
#include "maze/graph/tally.hpp"

namespace fewest::maze::graph {

/// `shortest_walk`, as a part of a larger job. Throws LimitReached, and so is never `stopped`.
Walk search(const Graph& graph, Meter& meter, Tally& tally);

}  // namespace fewest::maze::graph
