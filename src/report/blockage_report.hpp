// Why a level cannot be won, in words.
#pragma once

#include <string>

#include "fewest/options.hpp"
#include "maze/analysis/blockage.hpp"
#include "maze/level.hpp"

namespace fewest::report {

/// A few whole sentences on one line, of bounded length.
std::string describe(const maze::Level& level, const maze::Blockage& blockage);

/// The same for a level that is known to be unsolvable, for a person and for the JSON "reason".
/// Where a limit is reached it says less, and nothing untrue.
std::string why_unsolvable(const maze::Level& level, const Options& options = {});

}  // namespace fewest::report
