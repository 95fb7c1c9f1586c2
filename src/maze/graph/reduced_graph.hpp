// The form in which a Graph is reduced and searched. Reusable doors have moved onto the edges, and
// every goal reads the same: collect the wanted keys, then finish at a vertex that allows it.
//
// "Keys" are here the bits of an inventory's first word, so a counted key cell is a key of its own.
// What does not fit that pattern stays on its vertex as an Item, which no reduction touches.
#pragma once

#include <cstdint>
#include <optional>

#include "maze/graph/graph.hpp"

namespace fewest::maze::graph {

inline constexpr KeySet every_key = ~KeySet{0};

/// What is at a vertex.
struct Site {
  KeySet gives = 0;
  /// A gate, a door of a counted key, or a key cell beyond the first word. Otherwise floor.
  Item item;
  /// What finishing here adds to the length.
  Distance finish = infinity;
  /// Its vertex in the Graph.
  Vertex origin = 0;
  /// The fold in which a walk that finishes here really ends (see History).
  std::uint32_t last_fold = none;
  bool is_stop = false;

  bool is_pinned() const { return item.tile != Tile::floor || is_stop; }
  bool is_empty() const { return gives == 0 && finish == infinity && !is_pinned(); }
};

struct ReducedEdge {
  Vertex from = 0;
  Vertex to = 0;
  Distance length = 0;
  /// The Graph's edges that it stands for (see History).
  std::uint32_t path = 0;
  KeySet needs = 0;
  bool is_two_way = true;

  bool leads_from(Vertex end) const { return is_two_way || from == end; }
};

struct ReducedGraph {
  /// Keys that are held from the start are left out, and so are their doors. If the goal needs no
  /// exit, no site has a finish yet.
  ReducedGraph(const Rules& rules, const Graph& graph, Budget& budget);

  /// The keys that lie under the walkers.
  KeySet first_keys() const;

  Vector<Site> sites;
  Vector<ReducedEdge> edges;
  Vector<Vertex> starts;
  KeySet wanted = 0;
};

struct Arc {
  Vertex to;
  Distance length;
  KeySet needs;
  std::uint32_t edge;
};

/// The arcs out of each vertex, and those into it, which are the arcs of the transposed graph.
class Arcs {
 public:
  Arcs(const ReducedGraph& graph, Budget& budget);

  const Digraph<Arc>& out() const { return out_; }
  const Digraph<Arc>& in() const { return transposed_ ? *transposed_ : out_; }

 private:
  Digraph<Arc> out_;
  std::optional<Digraph<Arc>> transposed_;
};

/// For Dijkstra::run.
inline auto opened_by(KeySet keys) {
  return [keys](const Arc& arc) { return is_subset(arc.needs, keys); };
}

}  // namespace fewest::maze::graph
