// A depth-first search over the commitments that a player can make, from one settled situation to
// the next. A commitment opens a lock or leaves a home for good, so the search meets no cycle.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/limits.hpp"
#include "maze/analysis/range.hpp"
#include "maze/analysis/regions.hpp"

namespace fewest::maze::analysis {

/// Once the budget has stopped, no answer means anything.
class Explorer {
 public:
  Explorer(const Regions& regions, Budget& budget, std::uint64_t max_bytes = unlimited);

  /// See Range::set_removed.
  void set_removed(std::span<const Node> nodes, bool removed);

  /// From the start.
  bool can_win();
  /// Remembers what it learns, so that asking of many situations costs little more than one.
  bool can_win(const Situation& on_nodes);

  /// Whether spending a key on a door for which `counts` holds can lose a level that could still
  /// be won. It sees every such case only in a level without drops.
  bool can_waste_key(const std::function<bool(Node)>& counts);

  /// The nodes that some play reaches, if only an exit under Goal::exit ends it.
  NodeSet reach();

  const Regions& regions() const { return regions_; }
  bool stopped() const { return budget_.stopped(); }

 private:
  template <class Expand>
  bool search(const Situation& from, Expand&& expand);
  void forget();

  const Regions& regions_;
  Budget& budget_;
  Reservation memory_;
  Range range_;
  /// Whether the search's aim can be met from each situation.
  std::unordered_map<Situation, bool, SituationHash> verdicts_;
  std::vector<Situation> pending_;
};

}  // namespace fewest::maze::analysis
