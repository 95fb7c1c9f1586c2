// Breadth-first search of the Rules themselves. It takes any level, and is the reference for every
// other solver. Unlike the engine's searches it can pause, so that it can run beside one of those.
#pragma once

#include <cstdint>
#include <optional>

#include "base/state_table.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze {

class PlainSearch {
 public:
  PlainSearch(const Rules& rules, Budget& budget);

  /// Expands one state. Nothing until the answer is known.
  std::optional<Solution> advance();
  Solution finish();

  /// A guess at the steps in all, if no win is shorter than `length` and the frontier keeps its
  /// size.
  std::uint64_t steps_to_reach(std::uint64_t length) const;

 private:
  struct Parent {
    std::uint32_t state;
    Move move;
  };

  Solution solution_at(std::uint32_t state, std::uint64_t length) const;

  const Rules& rules_;
  Budget& budget_;
  Rules::State state_;
  Rules::State next_;
  /// The order of the states is the queue.
  StateTable states_;
  /// By state, where the route is wanted.
  Vector<Parent> parents_;
  std::uint32_t expanded_ = 0;
  std::uint32_t layer_end_ = 1;
  std::uint64_t depth_ = 0;
};

Solution plain_search(const Level& level, const Options& options = {});

/// What `solver(budget)` gives, or at a limit the lower bound that it has proved.
Solution solve_within(const Options& options, auto&& solver) {
  Budget budget(options);
  try {
    charge_steps(budget, 0);
    return solver(budget);
  } catch (const LimitReached& limit) {
    return {Outcome::stopped, limit.stop, budget.progress().lower_bound};
  }
}

}  // namespace fewest::maze
