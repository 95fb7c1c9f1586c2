// The safe closure of a state: what the walkers can do from it without committing to anything.
//
// A walker's home is the vertices to which it has a way there and back without spending a key. A
// key is never a loss, so the closure takes every key at home, which may open doors and widen the
// home. It can be won exactly if the state can. The floods go on from where they were held up, so
// the whole is linear in the arcs, plus the closed doors for each new key.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/graph/regions.hpp"

namespace fewest::maze::graph {

/// A move out of a walker's home: through a spent door, or with no sure way back.
struct Commitment {
  std::uint8_t walker = 0;
  Vertex vertex = 0;
};

class Closure {
 public:
  Closure(const Regions& regions, Budget& budget);

  /// A key that is removed gives nothing, and a door that is removed is wall.
  void set_removed(Vertex vertex, bool removed) { removed_[vertex] = removed; }

  bool is_removed(Vertex vertex) const { return removed_[vertex]; }

  void close_safely(const RegionState& from) { close(from, false); }
  /// As if no key were ever spent and there were always a way back. It reaches all that a play
  /// can, and perhaps more.
  void close_relaxed(const RegionState& from) { close(from, true); }

  /// Words that are the same for all states with one safe closure. Where every step can be undone,
  /// they are the opened locks; elsewhere this has to compute the closure.
  ConstWords identify(const RegionState& state);

  const RegionState& state() const { return state_; }
  bool wins() const { return regions_.items().meets_goal(state_.inventory, reaches_exit_); }
  /// Whether a walker gets there without spending a key, with a way back or without.
  bool reaches(Vertex vertex) const { return marks_[vertex].reached != 0; }
  VertexSet reached() const;
  /// Every vertex that was looked at: those that are reached, and more.
  std::span<const Vertex> touched() const { return touched_; }

  std::vector<Commitment> commitments() const;
  /// Whether it is a door with nothing but the walker's home on its other sides.
  bool is_useless(Commitment commitment) const;
  RegionState after(Commitment commitment) const;

 private:
  /// One bit for each walker.
  struct Marks {
    std::uint8_t seen = 0, reached = 0, leads_home = 0, home = 0;
  };

  struct Walker {
    std::uint8_t bit = 0;
    /// These were seen, and are not yet known to be passable.
    Vector<Vertex> ahead;
    /// These have an arc into the home, and are not yet known to be reached.
    Vector<Vertex> behind;
    Vector<Vertex> home;
  };

  void close(const RegionState& from, bool is_relaxed);
  void flood_forward(Walker& walker);
  void flood_backward(Walker& walker);
  void note(Vertex vertex, std::uint8_t Marks::* mark, std::uint8_t bit, Vector<Vertex>& list);
  void add_to_home(Walker& walker, Vertex vertex);
  void take(Vertex vertex);
  Access access(Vertex vertex) const;

  const Regions& regions_;
  Budget& budget_;
  VertexSet removed_ = VertexSet(regions_.size());
  Vector<Marks> marks_{regions_.size(), budget_};
  Vector<Vertex> touched_{budget_};
  std::vector<Walker> walkers_;
  RegionState state_;
  std::vector<std::uint64_t> identity_;
  bool is_relaxed_ = false;
  /// Whether all that is reached is home, so that no backward flood is needed.
  bool always_returns_ = false;
  bool reaches_exit_ = false;
  bool has_new_key_ = false;
};

}  // namespace fewest::maze::graph
