#pragma once

#include "base/limits.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze {

/// A* over cells and key sets, under plain rules and for a goal with an exit, guided by the
/// distance to an exit with every door open. It suits a level so littered with keys that they cost
/// hardly a detour, however many key sets and walkers there are, and no other.
Solution search_grid_astar(const Rules& rules, Budget& budget);

}  // namespace fewest::maze
