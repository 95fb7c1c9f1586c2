#pragma once

#include <cstdint>

#include "fewest/budget.hpp"
#include "maze/census.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze::cells {

/// The graph solver, for open ground, whose graph is as large as the grid. It is first given only
/// what lies within `first_horizon` moves of a start, then twice as many, and so on, so that a
/// short answer does not pay for a large level.
Solution search_widening_horizons(const Level& level, const Census& census, Budget& budget,
                                  std::uint32_t first_horizon = 16);

}  // namespace fewest::maze::cells
