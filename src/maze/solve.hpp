// The fewest moves to a level's goal, and how many routes take no more.
#pragma once

#include <cstdint>
#include <string>

#include "base/limits.hpp"
#include "fewest/options.hpp"
#include "maze/task/task.hpp"

namespace fewest::maze {

/// By the solver that suits the level.
Solution solve(const Level& level, const Options& options = {});
/// The same as a part of a larger job. It throws at a limit, and so is never `stopped`. The
/// wins that it meets on the way go to `incumbent`.
Solution solve(const Task& task, Budget& budget, Incumbent& incumbent);

struct RouteCount {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The fewest moves when solved; a proven lower bound when stopped.
  std::uint64_t length = 0;
  /// In decimal: "0" when unsolvable, empty when stopped.
  std::string count = "0";
};

/// Counts the distinct sequences of the fewest moves, exactly. The level must have one walker.
RouteCount count_routes(const Level& level, const Options& options = {});

}  // namespace fewest::maze
