#pragma once

#include "fewest/options.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze {

/// Breadth-first search of the Rules themselves: slow, and the reference for every other solver.
Solution plain_search(const Level& level, const Options& options = {});

}  // namespace fewest::maze
