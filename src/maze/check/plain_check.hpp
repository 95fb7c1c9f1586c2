// The questions of a check that a list of every state of the Rules answers. This is the fallback
// for a level that fits no graph.
#pragma once

#include <optional>
#include <vector>

#include "maze/check/soft_lock.hpp"

namespace fewest::maze {

/// See find_soft_lock.
std::optional<Route> plain_shortest_loss(const Rules& rules, SoftLock::Cause cause,
                                         const AcceptsPlace& accepts, Budget& budget);

/// See Check::reached.
std::vector<bool> plain_reach(const Task& task, Budget& budget);

}  // namespace fewest::maze
