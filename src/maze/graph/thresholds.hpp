#pragma once

#include <cstdint>

namespace fewest::maze::graph {

/// Where the solver changes its method. Any values give the same length; tests lower them, to
/// force on small levels what only large ones would meet.
struct Thresholds {
  /// A search that finds this many states begins again with a tuned bound.
  std::uint64_t states_before_tuning = 1500;
  /// With more spots that give a key, a state has too many legs to list, and moves link by link.
  std::uint64_t key_spots_for_legs = 256;
  /// The first try at a table of legs is cheap, and is enough where loops are few.
  std::uint64_t first_tries_per_spot = 3;
  std::uint64_t sweeps_before_second_try = 16;
  /// How many ways the tables of legs may hold together.
  std::uint64_t ways_kept = 1U << 19;
};

}  // namespace fewest::maze::graph
