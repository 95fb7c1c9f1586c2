#pragma once

#include "fewest/options.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze {

/// The fewest moves to the level's goal, by the solver that suits it.
Solution solve(const Level& level, const Options& options = {});

}  // namespace fewest::maze
