// Makes a graph as small as it can be without changing the answer.
#pragma once

#include <cstdint>
#include <optional>

#include "maze/graph/history.hpp"
#include "maze/graph/key_order.hpp"
#include "maze/graph/reduced_graph.hpp"

namespace fewest::maze::graph {

/// What a reduction must leave as it is. Dropped and folded keys keep the length of the shortest
/// wins, but not their number, and not the walks that lose.
enum class Keep : std::uint8_t { length, every_walk };

/// ReducedGraph::wanted also holds the keys that no exit can be reached without.
struct Reduction {
  const Items& items;
  ReducedGraph graph;
  Arcs arcs;
  KeyOrder order;
  History history;

  /// The keys that every win picks up.
  KeySet landmarks() const { return order.held_with(graph.wanted); }
  bool is_lock(Vertex vertex) const { return items.locks().contains(graph.sites[vertex].item.bit); }
  /// Whether a walker who holds `inventory` may finish, at a site that allows it.
  bool may_finish(ConstWords inventory) const {
    return is_subset(graph.wanted, inventory[0]) &&
           items.meets_goal(inventory, true, items.goal_bits()[0]);
  }
};

/// `also_wanted` are keys that every win is known to pick up. Nothing if there is no win.
std::optional<Reduction> reduce(const Rules& rules, const Graph& graph, KeySet also_wanted,
                                Keep keep, Budget& budget);

}  // namespace fewest::maze::graph
