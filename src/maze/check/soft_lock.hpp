// The shortest way to lose a level that could have been won.
#pragma once

#include <functional>
#include <optional>

#include "maze/graph/search.hpp"

namespace fewest::maze {

struct SoftLock {
  /// `solved`: a player can get stuck. `unsolvable`: it is proved that none can.
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The level can be won before its last move, and not after it.
  Route route;
  /// The cell that this fatal move enters; for a door of several cells, the first of them.
  Cell place = 0;
  /// False for one that was found before a limit was reached, and not proved to be the shortest.
  bool is_shortest = true;

  bool found() const { return outcome == Outcome::solved; }
};

/// Whether a fatal move into a place is intended, and so to be passed over.
using AcceptsPlace = std::function<bool(Cell)>;

/// A shortest route into a state from which the level can no longer be won. Play ends at a win.
/// A level that cannot be won at all has none.
SoftLock find_soft_lock(const Level& level, const Options& options = {},
                        const AcceptsPlace& accepts = nullptr, const graph::Tuning& tuning = {});
/// The same as a part of a larger job. It throws at a limit. A soft-lock that it meets before it
/// has found the shortest goes to `any`.
SoftLock find_soft_lock(const Rules& rules, const AcceptsPlace& accepts,
                        const graph::Tuning& tuning, Budget& budget, SoftLock& any);

}  // namespace fewest::maze
