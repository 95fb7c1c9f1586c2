// The exact solver for any mix of rules.
#pragma once

#include "fewest/options.hpp"
#include "maze/analysis/stride.hpp"
#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze::analysis {

/// Decides over regions and opened doors whether there is a win, and only then counts moves.
Solution shortest_win(const Level& level, const Options& options = {},
                      Stride stride = Stride::best);

}  // namespace fewest::maze::analysis
