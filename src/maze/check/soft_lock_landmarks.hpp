// What a player must still do to lose by wasting a key: landmarks for the search for a soft-lock.
//
// It follows the commitments from a state to every fatal one. Each asks for its lock to be opened,
// and if it uses the last key that can be had by then, for all those keys to be taken.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "maze/graph/winnability.hpp"

namespace fewest::maze {

class SoftLockLandmarks {
 public:
  /// `counts` says on which doors a key can count as wasted.
  SoftLockLandmarks(const graph::Regions& regions, std::function<bool(Vertex)> counts,
                    Budget& budget);

  /// Alternative sets of bits of the first word. A play that loses without an irreversible step
  /// ends with one of these sets complete, so there are none if there is no such play. Once it has
  /// used up its share of the work, it asks for nothing.
  std::span<const KeySet> from(const graph::RegionState& state);

 private:
  using Alternatives = Vector<KeySet>;

  const Alternatives& look_up(const graph::RegionState& state, std::size_t depth);
  Alternatives follow_commitments(const graph::RegionState& state, std::size_t depth);

  const graph::Regions& regions_;
  std::function<bool(Vertex)> counts_;
  Budget& budget_;
  graph::Winnability winnability_;
  graph::Closure closure_;
  StateNumbers<std::vector<std::uint64_t>> closures_;
  /// By closure.
  Vector<Alternatives> known_;
  const Alternatives nothing_;
  std::uint64_t steps_left_;
};

}  // namespace fewest::maze
