#pragma once

#include "fewest/budget.hpp"
#include "maze/census.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze::cells {

/// A* over cells and key sets, for a goal with an exit, bounded by the distance to an exit with
/// every door open. It suits a level so littered with keys that they cost hardly a detour, however
/// many key sets and walkers there are, and no other.
Solution search_by_descent(const Level& level, const Census& census, Budget& budget);

}  // namespace fewest::maze::cells
