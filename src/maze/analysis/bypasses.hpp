// The doors that a win can go round.
#pragma once

#include <vector>

#include "fewest/budget.hpp"
#include "maze/analysis/check.hpp"
#include "maze/analysis/regions.hpp"

namespace fewest::maze::analysis {

/// In reading order. `win` is a shortest one. Of no use where the budget stops.
std::vector<Bypass> find_bypasses(const Regions& regions, const Route& win, Budget& budget);

}  // namespace fewest::maze::analysis
