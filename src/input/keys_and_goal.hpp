// The names in conditions, in the goal and in --have and --spent are looked up last, when all of a
// level's keys are known. Each function throws InputError.
#pragma once

#include <vector>

#include "input/level_file.hpp"

namespace fewest::input {

/// Gives the level its goal, its cells their LoadedLevel::terms, and its keys whether they are held
/// or spent. `rules` are those that it was read by.
void set_keys_and_goal(LoadedLevel& loaded, const Legend& legend, const std::vector<Rule>& rules,
                       const LevelOptions& options);

/// Refuses a goal that holds at the start and asks for something that the level lacks, and one of
/// every key where something that no rule matched may be a key. The level must have its starts, and
/// keep within the limits.
void check_goal(const LoadedLevel& loaded, const WrittenGoal& goal);

/// A door may be shut only because its key was not matched, or because a name such as "a+b" was
/// taken whole. This adds the reading in which such doors are open.
void read_unpaired_keys(LoadedLevel& loaded);

}  // namespace fewest::input
