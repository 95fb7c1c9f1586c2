// A level prepared once for all the questions that are asked of it: the fewest moves, their count,
// and those of a check.
#pragma once

#include <optional>
#include <span>

#include "base/limits.hpp"
#include "maze/model/rules.hpp"
#include "maze/task/reach.hpp"

namespace fewest::maze {

class Task {
 public:
  /// `level` and `budget` must outlive the task. It throws at a limit, and so does `reach`.
  Task(const Level& level, Budget& budget);
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;

  /// The level as its author made it, which reports speak of.
  const Level& original() const { return original_; }

  /// The level that is searched, without what cannot bear on any play. It has the cells, the wins
  /// and the losses of the original, so a route holds for both. A level under plain rules is left
  /// as it is, since every solver takes it, and to find its reach can cost more than to solve it.
  const Level& level() const { return rules_->level(); }
  const Rules& rules() const { return *rules_; }
  const LevelIndex& index() const { return rules_->index(); }
  Traits traits() const { return index().traits; }

  /// It is found when it is first asked for.
  const Reach& reach() const;

 private:
  void adopt(const Level& level);

  const Level& original_;
  Budget& budget_;
  Reservation memory_{budget_};
  std::optional<Level> simplified_;
  std::optional<Rules> rules_;
  mutable std::optional<Reach> reach_;
};

/// The level with wall at these cells, none of them a start, and at the teleports that lead to
/// them.
Level walled_up(Level level, std::span<const Cell> cells);

}  // namespace fewest::maze
