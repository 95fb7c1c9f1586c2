#pragma once

#include <cstdint>

namespace fewest::maze::graph {

/// How often each shortcut was taken: tests make sure by it that every one has run.
struct Tally {
  std::uint64_t dead_ends = 0;
  std::uint64_t joins = 0;
  std::uint64_t rooms_bypassed = 0;
  std::uint64_t folds = 0;
  std::uint64_t folds_that_can_wait = 0;
  std::uint64_t doors_dropped = 0;
  std::uint64_t keys_dropped = 0;
  std::uint64_t leg_tables = 0;
  std::uint64_t leg_tables_after_sweeps = 0;
  std::uint64_t leg_tables_given_up = 0;
  std::uint64_t searches_link_by_link = 0;
  std::uint64_t walkers_sent_ahead = 0;
  std::uint64_t bounds_tuned = 0;
};

}  // namespace fewest::maze::graph
