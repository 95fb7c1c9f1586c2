// Relaxed levels: every route that wins a level wins these too, so none has a longer shortest win.
#pragma once

#include <optional>
#include <set>

#include "base/limits.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze::informed {

/// The keys of which every win ends with all cells taken and all plates covered, because the goal
/// asks for that, or gates that bar every exit do.
KeySet keys_wanted_in_full(const Rules& rules, Budget& budget);

/// Where the crates start, and the holes and the crumbling floor that are no start.
std::vector<Cell> obstacles_of(const Rules& rules);

/// The level in which nothing is ever lost. Crates are gone, and holes, crumbling floor, switches,
/// plates and drops are floor. Their keys are held, and what a condition forbids is allowed.
/// The crates that start on a cell of `kept` stay, and so does the crumbling floor there.
Level eased(const Rules& rules, const std::set<Cell>& kept = {});

/// Whether `eased` is a relaxed level. It is not where a slide may need something to stop it.
bool can_be_eased(const Rules& rules);
/// Whether it still is with such things kept. A crate can fill a gap, so they must be of one kind.
bool can_keep_obstacles(const Rules& rules);

/// The level with only its walls, exits and crates, and the plates of `wanted`, which its goal is
/// to cover. It is a relaxed level unless a crate can fall. Nothing if there is no such plate, or
/// if the level has ice or teleports.
std::optional<Level> sokoban_of(const Rules& rules, KeySet wanted);

}  // namespace fewest::maze::informed
