#pragma once

#include <cstdint>
#include <vector>

#include "maze/graph/reduce.hpp"
#include "maze/graph/sweep.hpp"

namespace fewest::maze::graph {

/// The walkers of one connected part of a network.
struct Team {
  std::vector<std::uint8_t> walkers;
  /// Those of `needed_keys` that lie in this part alone.
  KeySet duties = 0;
  /// The keys that its links need.
  KeySet doors = 0;
};

/// Keys that every solution picks up; of those that always come together, one.
KeySet needed_keys(const Reduced& reduced);

std::vector<Team> teams_of(const Reduced& reduced, Sweep& sweep);

}  // namespace fewest::maze::graph
