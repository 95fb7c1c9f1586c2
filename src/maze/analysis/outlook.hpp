// What a player must still do to lose by wasting a key: landmarks for the search for a soft-lock.
//
// It follows the commitments from a situation to every fatal one. Each asks for its lock to be
// opened; and if it uses the last key that can be had by then, for all those keys to be taken.
#pragma once

#include <cstddef>
#include <functional>
#include <unordered_map>
#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/explorer.hpp"

namespace fewest::maze::analysis {

class Outlook {
 public:
  /// Of which one is set in full by the end of the play.
  using Needs = std::vector<Inventory>;

  /// `counts` says on which doors a key can count as wasted.
  Outlook(const Regions& regions, std::function<bool(Node)> counts, Budget& budget);

  /// For the plays that lose without a drop; none if there are no such plays. Once the budget has
  /// stopped it asks for nothing.
  const Needs& needs(const Situation& on_nodes, std::size_t depth = 0);

 private:
  Needs needs_beyond(const Situation& on_nodes, std::size_t depth);

  const Regions& regions_;
  std::function<bool(Node)> counts_;
  Budget& budget_;
  Reservation memory_;
  Explorer explorer_;
  Range range_;
  std::unordered_map<Situation, Needs, SituationHash> known_;
  const Needs nothing_{Inventory{}};
};

}  // namespace fewest::maze::analysis
