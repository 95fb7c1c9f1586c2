// The form in which a Graph is reduced and searched. Doors have moved onto the links, and every
// goal reads the same: collect the wanted keys, then finish on a spot that allows it.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "maze/graph/graph.hpp"

namespace fewest::maze::graph {

/// Longer than any way through a level, and safe to add to one.
inline constexpr std::int32_t never = 1 << 29;
/// No index.
inline constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

struct Spot {
  KeySet gives = 0;
  /// What finishing here adds to the length.
  std::int32_t finish = never;
  /// The graph's node.
  Node origin = 0;
  /// The fold in which a walk that finishes here really ends (see History).
  std::uint32_t last_fold = none;

  bool is_empty() const { return gives == 0 && finish == never; }
};

struct Link {
  /// Indices into Network::spots.
  Node from = 0;
  Node to = 0;
  std::uint32_t length = 0;
  /// The graph's edges that it stands for (see History).
  std::uint32_t way = 0;
  KeySet needs = 0;
};

struct Network {
  std::vector<Spot> spots;
  std::vector<Link> links;
  std::vector<Node> starts;
  KeySet wanted = 0;

  /// The keys that lie under the walkers.
  KeySet first_keys() const;
};

/// Held keys and their doors are left out. With Goal::keys no spot has a finish yet.
Network network_of(const Graph& graph);

/// The links at each spot.
class Arcs {
 public:
  struct Arc {
    Node to;
    std::uint32_t link;
  };

  explicit Arcs(const Network& network);

  std::span<const Arc> from(Node spot) const {
    return {arcs_.data() + first_[spot], arcs_.data() + first_[spot + 1]};
  }

 private:
  std::vector<std::uint32_t> first_;
  std::vector<Arc> arcs_;
};

}  // namespace fewest::maze::graph
