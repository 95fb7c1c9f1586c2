// The order in which a level opens up, and what stays out of reach.
#pragma once

#include "fewest/budget.hpp"
#include "maze/analysis/check.hpp"
#include "maze/analysis/regions.hpp"

namespace fewest::maze::analysis {

/// Sets Check::stages, Check::reached and Check::pockets, unless the budget stops.
void find_stages(const Regions& regions, Budget& budget, Check& check);

}  // namespace fewest::maze::analysis
