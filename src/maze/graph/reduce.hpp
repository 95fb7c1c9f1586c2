// Makes a graph as small as it can be without changing the answer.
#pragma once

#include <cstdint>
#include <optional>

#include "maze/graph/history.hpp"
#include "maze/graph/key_order.hpp"
#include "maze/graph/meter.hpp"
#include "maze/graph/network.hpp"
#include "maze/graph/tally.hpp"

namespace fewest::maze::graph {

/// What a reduction must leave as it is. Dropped and folded keys keep the length of the shortest
/// walks, but not their number.
enum class Keep : std::uint8_t { length, every_walk };

/// Every spot can be reached, and Network::wanted holds keys that an exit cannot do without, too.
struct Reduced {
  Network network;
  Arcs arcs;
  KeyOrder order;
  History history;
};

/// Nothing if the goal cannot be reached.
std::optional<Reduced> reduce(const Graph& graph, Keep keep, Meter& meter, Tally& tally);

}  // namespace fewest::maze::graph
