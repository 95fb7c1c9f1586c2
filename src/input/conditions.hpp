// The names in conditions and in `drops` are looked up last, when all of a level's keys are known.
#pragma once

#include <vector>

#include "input/level_file.hpp"

namespace fewest::input {

/// Gives the level its goal, and its cells their LoadedLevel::terms. `rules` are those that it was
/// read by. Throws InputError.
void set_conditions(LoadedLevel& loaded, const Legend& legend, const std::vector<Rule>& rules,
                    const LevelOptions& options);

/// Throws InputError if the goal holds at the start, and asks for something that the level lacks.
/// The level must have its starts, and keep within the limits.
void refuse_empty_goal(const LoadedLevel& loaded, const WrittenGoal& goal);

}  // namespace fewest::input
