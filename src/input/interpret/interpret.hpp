// From what was drawn to a level. Each function throws InputError.
#pragma once

#include <vector>

#include "input/loaded_level.hpp"

namespace fewest::input {

/// Gives each thing the first of the rules that selects it, and settles what each cell holds.
LoadedLevel interpret(Scene scene, const std::vector<Rule>& rules, bool otherwise_wall,
                      Counting counting);

/// Gives the level its goal, its cells their LoadedLevel::terms, and its keys whether they are held
/// or spent. These names are looked up last, when all of the level's keys are known.
void set_keys_and_goal(LoadedLevel& loaded, const Legend& legend, const std::vector<Rule>& rules);

/// Refuses a level that can be shown but not solved, and chooses the goal if none is written.
void make_fit(LoadedLevel& loaded, const std::optional<WrittenGoal>& goal);

/// A door may be shut only because its key was not matched, or because a name such as "a+b" was
/// taken whole. This adds the reading in which such doors are open.
void read_unpaired_keys(LoadedLevel& loaded);

}  // namespace fewest::input
