// Cases of the problems that cross a grid from corner to corner. Some may be illegal in the style.
#pragma once

#include <vector>

#include "judge/builtin/problem.hpp"

namespace fewest::judge {

/// The smallest grids that tell a right search from each way of getting it wrong, each from both
/// ends and transposed, and with few and many uses of the power.
std::vector<Case> corner_crossings(const CrossingStyle& style);

Case random_crossing(const CrossingStyle& style, const CaseRequest& request);

}  // namespace fewest::judge
