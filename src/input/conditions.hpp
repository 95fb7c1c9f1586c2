// The names in conditions and in `drops` are looked up last, when all of a level's keys are known.
#pragma once

#include <vector>

#include "input/level_file.hpp"

namespace fewest::input {

/// Gives the level its goal, and its cells their LoadedLevel::terms. `rules` are those that it was
/// read by. Throws InputError.
void set_conditions(LoadedLevel& loaded, const Legend& legend, const std::vector<Rule>& rules,
                    const LevelOptions& options);

}  // namespace fewest::input
