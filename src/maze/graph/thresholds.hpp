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
  /// How often a spot is swept before the first try at its table of legs.
  std::uint64_t sweeps_before_table = 0;
  /// How many ways the tables of legs may hold together.
  std::uint64_t ways_kept = 1U << 19;
};

}  // namespace fewest::maze::graph
