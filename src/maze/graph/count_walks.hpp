#pragma once

#include <cstdint>

#include "fewest/big_count.hpp"
#include "maze/graph/graph.hpp"
#include "maze/graph/meter.hpp"

namespace fewest::maze::graph {

/// How many walks of one walker reach the goal in `length` moves, which must be the fewest.
/// Throws LimitReached.
BigCount count_walks(const Graph& graph, std::uint64_t length, Meter& meter);

}  // namespace fewest::maze::graph
