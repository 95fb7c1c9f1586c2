// Takes from a level what cannot bear on any play, so that it bears neither on the choice of solver
// nor on what a check can decide.
#pragma once

#include <optional>
#include <span>

#include "maze/task/reach.hpp"

namespace fewest::maze {

/// A level with the same wins and losses, move for move, and no labels:
///  - what nobody can reach is wall, except for exits and the keys that a condition or the goal
///    names, and a crate that nobody can reach is gone;
///  - plates that no push can change are floor, and give their keys from the start;
///  - a key that nothing asks for is held from the start, and no switch or drop changes it;
///  - a spent key with one lock is reusable.
/// Nothing if that would change nothing. `reach` is the level's.
std::optional<Level> simplified(const Rules& rules, const Reach& reach);

/// The level with wall at these cells, none of them a start, and at the teleports that lead to
/// them.
Level walled_up(Level level, std::span<const Cell> cells);

}  // namespace fewest::maze
