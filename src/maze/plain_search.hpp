// The engine's breadth-first search of the Rules themselves. It takes any level, and is the
// reference by which tests and benchmarks judge the solvers.
#pragma once

#include "fewest/bfs.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze {

inline Solution plain_search(const Level& level, const Options& options = {}) {
  const auto found = bfs(Rules(level), options);
  Solution solution{found.outcome, found.stop};
  if (found.outcome != Outcome::unsolvable) solution.length = found.lower_bound;
  for (const auto& step : found.path) solution.route.push_back(step.move);
  return solution;
}

}  // namespace fewest::maze
