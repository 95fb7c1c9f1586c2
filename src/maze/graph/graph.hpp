// A maze with plain rules, with everything but its distances taken away.
#pragma once

#include <cstdint>
#include <vector>

#include "fewest/options.hpp"
#include "maze/level.hpp"

namespace fewest::maze::graph {

/// An index into Graph::nodes.
using Node = std::uint32_t;

/// A way of `length` moves, at least one, that can be walked in both directions and has no key,
/// door or exit between its ends. Two nodes may have several.
struct Edge {
  Node from = 0;
  Node to = 0;
  std::uint32_t length = 0;
};

struct Graph {
  /// What stands on each node: floor (a start or a junction), a key, a door or an exit.
  std::vector<Tile> nodes;
  std::vector<Edge> edges;
  /// One for each walker.
  std::vector<Node> starts;
  Goal goal = Goal::exit;
  /// The keys that are held from the start.
  KeySet held = 0;
  /// Census::keys: what the goals `keys` and `keys_then_exit` ask for, with a node or without.
  KeySet keys = 0;
};

/// One walker follows Graph::edges[edge] from where it stands to the other end, `to`.
struct Step {
  std::uint8_t walker = 0;
  std::uint32_t edge = 0;
  Node to = 0;
};

struct Walk {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The fewest moves when solved; a proven lower bound when stopped.
  std::uint64_t length = 0;
  /// Empty unless solved with Options::keep_path.
  std::vector<Step> steps;
};

/// The shortest walk to the graph's goal. Dead ends and chains of junctions cost next to nothing,
/// so the builder need not remove them.
Walk shortest_walk(const Graph& graph, const Options& options = {});

}  // namespace fewest::maze::graph
