// What the reductions did to a graph, by which a walk over their result becomes one over the graph.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/graph/network.hpp"

namespace fewest::maze::graph {

/// One walker follows a way from where it stands. A way is an edge of the graph or, numbered on
/// from the edges, a join of two ways.
struct Stride {
  std::uint8_t walker;
  std::uint32_t way;
};

struct History {
  /// From `from`, the way is `first` and then `second`.
  struct Join {
    Node from;
    std::uint32_t first;
    std::uint32_t second;
  };

  /// A dead end whose keys were moved to `host`. It is walked there and back on the first visit
  /// of the host.
  struct Fold {
    Node host;
    std::uint32_t way;
    /// Its keys open nothing, so a walk that ends in it need not have been in it before.
    bool can_wait;
    /// The fold in which a walk that ends in this one goes on, or `none`.
    std::uint32_t then;
  };

  std::size_t edge_count = 0;
  std::vector<Join> joins;
  /// In the order in which they are walked.
  std::vector<Fold> folds;

  /// Returns the new way.
  std::uint32_t join(Node from, std::uint32_t first, std::uint32_t second) {
    joins.push_back({from, first, second});
    return static_cast<std::uint32_t>(edge_count + joins.size() - 1);
  }

  /// `last_fold` is that of the spot on which the strides finish.
  std::vector<Step> unfold(const Graph& graph, std::span<const Stride> strides,
                           std::uint32_t last_fold) const;
};

}  // namespace fewest::maze::graph
