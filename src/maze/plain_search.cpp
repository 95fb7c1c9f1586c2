#include "maze/plain_search.hpp"

#include "fewest/bfs.hpp"
#include "maze/rules.hpp"

namespace fewest::maze {

Solution plain_search(const Level& level, const Options& options) {
  const auto found = bfs(Rules(level), options);
  Solution solution{found.outcome, found.stop};
  if (found.outcome != Outcome::unsolvable) solution.length = found.lower_bound;
  solution.route.reserve(found.path.size());
  for (const auto& step : found.path) solution.route.push_back(step.move);
  return solution;
}

}  // namespace fewest::maze
