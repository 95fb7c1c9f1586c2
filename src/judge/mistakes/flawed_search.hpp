// Maze searches as learners write them, each with one thing wrong.
#pragma once

#include <cstdint>

#include "judge/builtin/char_grid.hpp"
#include "judge/builtin/context.hpp"

namespace fewest::judge {

enum class Flaw : std::uint8_t {
  visited_by_cell,
  visited_by_key_count,
  visited_by_larger_mask,
  visited_by_all_keys_seen,
  restarts_at_a_key,
  shares_keys,
  leaks_keys,
  spends_keys,
  toggles_keys,
  adds_keys,
  keeps_last_key,
  any_key_opens,
  erases_keys,
  erases_doors,
  start_is_wall,
  wipes_visited,
  visited_unless_keys_change,
  visited_by_any_key,
  visited_by_most_keys,
  visited_by_most_keys_before_pickup,
  visited_by_last_keys,
};

/// The 24 orders of the directions.
inline constexpr unsigned direction_orders = 24;
/// Each order, with a key picked up as its cell is queued or as it is taken from the queue.
/// A key can leak only in the first case, so there the second half are searches in which it leaks
/// into the queue, but not into the test of a door. All of these come with the start marked as
/// visited, and then without.
inline constexpr unsigned search_variants = 4 * direction_orders;

/// Breadth-first search over (cell, keys), but for the flaw. It gives `unlimited` if it does not
/// end.
Length flawed_search(const CharGrid& grid, maze::Goal goal, Flaw flaw, unsigned variant);

/// Collects all keys as if the only way between two of them were the one that is shortest with
/// every door open.
Length search_by_single_routes(const CharGrid& grid, unsigned order);

}  // namespace fewest::judge
