// Which keys must come before which, in every walk: the landmarks of each vertex, and their order.
// Spent locks count as open, which can only leave landmarks out.
#pragma once

#include <array>
#include <cstdint>

#include "maze/graph/reduced_graph.hpp"

namespace fewest::maze::graph {

class KeyOrder {
 public:
  KeyOrder(const ReducedGraph& graph, const Arcs& arcs, Budget& budget);

  /// False only if no walker can ever get there.
  bool reaches(Vertex vertex) const { return reached_[vertex] != 0; }
  /// The keys on the vertices that are reached.
  KeySet found() const { return found_; }
  /// Keys that are sure to be held while a walker stands on a vertex that it can reach.
  KeySet held_at(Vertex vertex) const { return held_at_[vertex]; }
  /// Keys that are sure to be held once all of `keys` are, those among them.
  KeySet held_with(KeySet keys) const;
  /// Whether `early` is always held by the time `late` is, and not the other way round.
  bool precedes(KeyId early, KeyId late) const {
    return (held_with_[late] & only(early)) && !(held_with_[early] & only(late));
  }

 private:
  Vector<Vertex> find_reachable(const ReducedGraph& graph, const Arcs& arcs, Budget& budget);
  void solve_data_flow(const ReducedGraph& graph, const Arcs& arcs, Vector<Vertex> round,
                       Budget& budget);
  bool narrow(const ReducedGraph& graph, const Arcs& arcs, Vertex vertex);

  Vector<std::uint8_t> reached_;
  Vector<KeySet> held_at_;
  std::array<KeySet, max_keys> held_with_;
  KeySet found_ = 0;
};

}  // namespace fewest::maze::graph
