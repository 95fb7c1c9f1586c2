// The steps that a player may be unable to take back.
#pragma once

#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/regions.hpp"

namespace fewest::maze::analysis {

/// The cells on which drops land, ascending. A drop is a step to another node, unless there is a
/// way back with just what every play holds by then. Apart from spending a key, only a drop can
/// lose a level.
std::vector<Cell> drop_landings(const Regions& regions, Budget& budget);

}  // namespace fewest::maze::analysis
