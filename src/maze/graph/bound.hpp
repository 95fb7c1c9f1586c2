#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "maze/graph/distances.hpp"
#include "maze/graph/tour_bound.hpp"

namespace fewest::maze::graph {

/// A lower bound on the moves from any state to the end: what guides the search.
class Bound {
 public:
  Bound(const Reduced& reduced, Sweep& sweep, Meter& meter);
  Bound(const Bound&) = delete;
  Bound& operator=(const Bound&) = delete;

  std::uint32_t from(std::span<const Node> walkers, KeySet held);

  /// Makes the bound tighter, at about the cost of some hundreds of states.
  void tune();

  /// A walker who is alone in a part with no closed door, and has a key to fetch there; or `none`.
  /// Nothing that the others do can help it, so its move may as well come first.
  std::uint32_t independent_walker(KeySet held) const;

 private:
  const Network& network_;
  KeySet needed_;
  Distances distances_;
  std::vector<TourBound> tours_;
  /// Needed keys that lie on several spots. A tour takes the nearest copy for each leg anew.
  KeySet repeated_ = 0;
  /// By needed key: from its nearest spot.
  std::array<std::int32_t, max_keys> to_finish_;
};

}  // namespace fewest::maze::graph
