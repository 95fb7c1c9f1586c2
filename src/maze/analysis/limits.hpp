// Parts of a Budget.
#pragma once

#include <algorithm>
#include <cstdint>

#include "fewest/budget.hpp"
#include "maze/reservation.hpp"

namespace fewest::maze::analysis {

/// Three things grow beside A*: the ways between portals, the explorer and the outlook. Each may
/// have this part of the memory that is left, and A* has the rest.
inline std::uint64_t side_bytes(const Budget& budget) { return budget.remaining().max_bytes / 10; }

/// A budget for work beside A* that may stop without stopping the `whole`.
class Share {
 public:
  Share(const Budget& whole, std::uint64_t max_states) : options_(whole.remaining()) {
    options_.max_bytes = side_bytes(whole);
    options_.max_states = std::min(options_.max_states, max_states);
  }
  Share(const Share&) = delete;
  Share& operator=(const Share&) = delete;

  Budget& budget() { return budget_; }

 private:
  Options options_;
  Budget budget_{options_};
};

/// Exploring only saves A* work, and A* can be quick where exploring is not. So a Share for that
/// gets about this many states, and A* goes on without it.
inline constexpr std::uint64_t most_explored = std::uint64_t{1} << 21;

/// A flood fill counts as one state for so many cells or regions, which take about as long.
inline constexpr std::uint64_t visits_per_state = 32;

}  // namespace fewest::maze::analysis
