// The shortest way to lose a level that could have been won.
#pragma once

#include <cstdint>
#include <functional>

#include "maze/graph/search.hpp"
#include "maze/task/task.hpp"

namespace fewest::maze {

struct SoftLock {
  /// What the fatal move does.
  enum class Cause : std::uint8_t {
    /// It pushes no crate and keeps off crumbling floor, or it uses up a key or takes a one-way.
    walk,
    /// Stepping onto crumbling floor counts too, since no step leads off it without breaking it.
    push_or_crumble,
  };

  /// The level can be won before its last move, and not after it. Empty if there is none.
  Route route;
  /// The cell that this fatal move enters; for a door of several cells, the first of them.
  Cell place = 0;
  Cause cause = Cause::walk;
  /// False for one that was found before a limit was reached, and not proved to be the shortest.
  bool is_shortest = true;

  bool found() const { return !route.empty(); }
};

/// Whether a fatal move into a place is intended, and so to be passed over.
using AcceptsPlace = std::function<bool(Cell)>;

/// False where the level is won at the start, or its rules show that no move of this kind is fatal.
bool may_have_soft_lock(const Task& task, SoftLock::Cause cause);

/// A shortest route whose last move, of this cause, loses a level that could still be won. Play
/// ends at a win, and a level that cannot be won at all has none. `accepts` may be null.
///
/// One that it meets before the shortest goes to `unproved`. If that was empty and no cap on steps
/// would end the search, it may return that one at once; the next call goes on to the shortest.
SoftLock find_soft_lock(const Task& task, SoftLock::Cause cause, const AcceptsPlace& accepts,
                        const graph::Tuning& tuning, Budget& budget, SoftLock& unproved);

/// The same for any level, from the states of the Rules, a move at a time.
std::optional<Route> shortest_loss_by_moves(const Rules& rules, SoftLock::Cause cause,
                                            const AcceptsPlace& accepts, Budget& budget);

}  // namespace fewest::maze
