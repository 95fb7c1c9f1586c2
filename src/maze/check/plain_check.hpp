// The questions of a check for a level that fits no graph. They are answered from the states of the
// Rules, a move at a time.
#pragma once

#include <optional>
#include <vector>

#include "maze/check/soft_lock.hpp"

namespace fewest::maze {

/// See find_soft_lock.
std::optional<Route> shortest_loss_by_moves(const Rules& rules, SoftLock::Cause cause,
                                            const AcceptsPlace& accepts, Budget& budget);

/// See Check::reached.
std::vector<bool> plain_reach(const Task& task, Budget& budget);

}  // namespace fewest::maze
