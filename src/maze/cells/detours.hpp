#pragma once

#include "fewest/budget.hpp"
#include "maze/census.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze::cells {

/// Whether the level has one walker, one exit to go to, and at most six keys that matter.
bool can_count_detours(const Level& level, const Census& census);

/// Searches all key sets at once, with one pass over the grid for each move that must lead away
/// from the exit. It suits a level whose keys lie nearly on the way. The level must be
/// solvable.
Solution search_by_detours(const Level& level, const Census& census, Budget& budget);

}  // namespace fewest::maze::cells
