// A solver is an object that advances by some steps and returns, so that several can take turns.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>

#include "base/limits.hpp"
#include "search/incumbent.hpp"

namespace fewest::search {

enum class Status : std::uint8_t {
  /// It wants another turn.
  running,
  /// It has no more to add, and leaves the question to the others.
  retired,
  /// The question is answered. For a shortest win: the incumbent is one, or there is no win.
  settled,
};

/// A solver gives what it finds to something that it was built with, such as an Incumbent, and
/// charges its work to a Budget. At a limit it throws LimitReached or leaves the budget stopped,
/// and is not advanced again.
class Solver {
 public:
  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  /// Works for about `steps` of the budget's steps. It may take more, to come to a place where it
  /// can pause, or fewer. It is not called again once it has retired or settled.
  virtual Status advance(std::uint64_t steps) = 0;
};

/// Advances a solver until it retires or settles.
Status finish(Solver& solver);

/// A solver for a job that cannot pause. It saves up the steps that it is given, and runs the job
/// under a cap once it has `first_cap` of them. A job that meets its cap begins again later, with
/// four times as many, so that the tries that fail cost a third of the last.
std::unique_ptr<Solver> restarting(Budget& budget, std::uint64_t first_cap,
                                   std::function<Status()> job);

/// Advances a search of the engine by about `steps` of the budget's steps, and proves its lower
/// bounds. True once it has found a goal, or run out of states below its upper bound. At a limit it
/// throws. Its stride grows with the search, up to `max_stride` states.
bool advance_search(auto& search, std::uint64_t steps, std::uint64_t max_stride, Bounds& bounds,
                    Budget& budget) {
  const std::uint64_t pause = steps_after(budget, steps);
  do {
    search.advance(std::clamp<std::uint64_t>(search.steps() / 16, 1, max_stride));
    bounds.prove(search.lower_bound());
  } while (!search.done() && budget.steps() < pause);
  if (!search.done()) return false;
  const Stop stop = search.result().stop;
  if (stop != Stop::none && stop != Stop::cost) throw LimitReached{stop};
  return true;
}

}  // namespace fewest::search
