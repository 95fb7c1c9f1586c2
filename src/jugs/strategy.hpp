// Which search suits a reduced puzzle. It never depends on the threads, so neither does a route.
#pragma once

#include <cstdint>

#include "fewest/options.hpp"
#include "jugs/puzzle.hpp"
#include "jugs/search.hpp"
#include "jugs/symmetry.hpp"

namespace fewest::jugs {

struct Strategy {
  /// A goal is often near, so a hash table of so many states is tried before a large allocation.
  std::uint64_t probe_states = 0;
  /// The bit-plane kernel is then given as many layers as cost what a whole search state by state
  /// would. The depth is not known beforehand; this way a wrong guess at most doubles the time.
  std::uint64_t kernel_layers = 0;
  /// For the search state by state, which comes last.
  Visited visited = Visited::hashed;
};

Strategy choose_strategy(const Puzzle& puzzle, const Symmetry& symmetry, const Options& options);

}  // namespace fewest::jugs
