// Quick routes that need not be the shortest, for a level in which nothing is ever lost.
#pragma once

#include <optional>
#include <span>

#include "base/limits.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze {

/// It always goes to the nearest key that helps, and opens a lock only where there is none. Nothing
/// if that leads to no win.
std::optional<Route> greedy_win(const Rules& rules, Budget& budget);

/// It takes every key within reach, opens the first of `locks`, and so on to the last. Every move
/// must be one that can be undone. Nothing if a lock cannot be opened, or the play is won first.
std::optional<Route> greedy_route_through(const Rules& rules, std::span<const Cell> locks,
                                          Budget& budget);

}  // namespace fewest::maze
