// Which keys must come before which, in every walk: the landmarks of each vertex, and their order.
// Spent locks count as open, which can only leave landmarks out.
//
// It is a "must" analysis, as a compiler finds dominators: every set starts full, and each arc cuts
// the set at its end down to what is held after walking it, until nothing changes.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "maze/graph/reduced_graph.hpp"

namespace fewest::maze::graph {

class KeyOrder {
 public:
  KeyOrder(const ReducedGraph& graph, const Arcs& arcs, Budget& budget)
      : reached_(graph.sites.size(), budget), held_at_(graph.sites.size(), every_key, budget) {
    held_with_.fill(every_key);
    const KeySet first_keys = graph.first_keys();
    for (const Vertex start : graph.starts) held_at_[start] = first_keys;
    for (const KeyId key : SetBits{first_keys}) held_with_[key] = first_keys;
    solve_data_flow(graph, arcs, find_reachable(graph, arcs, budget), budget);
  }

  /// False only if no walker can ever get there.
  bool reaches(Vertex vertex) const { return reached_[vertex] != 0; }
  /// The keys on the vertices that are reached.
  KeySet found() const { return found_; }
  /// Keys that are sure to be held while a walker stands on a vertex that it can reach.
  KeySet held_at(Vertex vertex) const { return held_at_[vertex]; }

  /// Keys that are sure to be held once all of `keys` are, those among them.
  KeySet held_with(KeySet keys) const {
    KeySet held = 0;
    for (const KeyId key : SetBits{keys}) held |= held_with_[key];
    return held;
  }

  /// Whether `early` is always held by the time `late` is, and not the other way round.
  bool precedes(KeyId early, KeyId late) const {
    return (held_with_[late] & only(early)) && !(held_with_[early] & only(late));
  }

 private:
  /// The vertices come in an order in which they could be visited, so that few rounds settle the
  /// sets.
  Vector<Vertex> find_reachable(const ReducedGraph& graph, const Arcs& arcs, Budget& budget) {
    Flood flood(graph.sites.size(), budget);
    Vector<Arc> locked(budget);
    const auto pass = [&](const Arc& arc) {
      const bool is_open = is_subset(arc.needs, found_);
      if (is_open) flood.add(arc.to);
      return is_open;
    };
    for (const Vertex start : graph.starts) flood.add(start);
    do {
      flood.run([&](Vertex vertex, Distance /*distance*/) {
        reached_[vertex] = 1;
        found_ |= graph.sites[vertex].gives;
        for (const Arc& arc : arcs.out().from(vertex)) {
          if (!pass(arc)) locked.push_back(arc);
        }
      });
    } while (std::erase_if(locked, pass) != 0);
    return {flood.reached().begin(), flood.reached().end(), budget};
  }

  void solve_data_flow(const ReducedGraph& graph, const Arcs& arcs, Vector<Vertex> round,
                       Budget& budget) {
    Vector<Vertex> next_round(budget);
    next_round.reserve(round.size());
    Vector<std::uint8_t> due = reached_;
    const auto look_again = [&](Vertex vertex) {
      if (reached_[vertex] && !std::exchange(due[vertex], 1)) next_round.push_back(vertex);
    };
    for (; !round.empty(); round.swap(next_round), next_round.clear()) {
      KeySet keys_narrowed = 0;
      for (const Vertex vertex : round) {
        charge_steps(budget, 1);
        due[vertex] = 0;
        if (!narrow(graph, arcs, vertex)) continue;
        for (const KeyId key : SetBits{graph.sites[vertex].gives}) {
          if (!is_subset(held_with_[key], held_at_[vertex])) keys_narrowed |= only(key);
          held_with_[key] &= held_at_[vertex];
        }
        for (const Arc& arc : arcs.out().from(vertex)) look_again(arc.to);
      }
      if (keys_narrowed == 0) continue;
      for (const ReducedEdge& edge : graph.edges) {
        if (!(edge.needs & keys_narrowed)) continue;
        look_again(edge.from);
        look_again(edge.to);
      }
    }
  }

  bool narrow(const ReducedGraph& graph, const Arcs& arcs, Vertex vertex) {
    KeySet held = held_at_[vertex];
    for (const Arc& arc : arcs.in().from(vertex)) held &= held_at_[arc.to] | held_with(arc.needs);
    held |= graph.sites[vertex].gives;
    return std::exchange(held_at_[vertex], held) != held;
  }

  Vector<std::uint8_t> reached_;
  Vector<KeySet> held_at_;
  std::array<KeySet, max_keys> held_with_;
  KeySet found_ = 0;
};

}  // namespace fewest::maze::graph
