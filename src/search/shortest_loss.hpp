// The shortest way from a state that can be won to one that cannot.
//
// The states are taken breadth first, and a greedy search from each asks whether it is live. That
// search ends at any state that is known to be live, which is mostly a move or two away. So only
// the states that are nearer than the loss are looked at, and those that follow from it.
#pragma once

#include <functional>
#include <optional>

#include "base/limits.hpp"
#include "search/space.hpp"

namespace fewest::search {

/// Whether a fatal move from this state is one of those that are sought.
using CountsAsLoss = std::function<bool(const State& live, Label move)>;

/// A shortest path whose last move loses, and counts. Nothing if there is none, or if the start
/// cannot be won. Play ends at a goal. The space must give every move, into dead states too, and no
/// macro moves. `counts` may be null. At a limit it throws.
std::optional<Path> shortest_loss(const Space& space, const CountsAsLoss& counts, Budget& budget);

}  // namespace fewest::search
