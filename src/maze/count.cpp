#include "maze/count.hpp"

#include "fewest/count_paths.hpp"
#include "maze/census.hpp"
#include "maze/graph/corridors.hpp"
#include "maze/graph/count_walks.hpp"
#include "maze/rules.hpp"
#include "maze/solve.hpp"

namespace fewest::maze {
namespace {

RouteCount count_by_rules(const Level& level, const Options& options) {
  const PathCount found = count_shortest_paths(Rules(level), options);
  if (found.outcome == Outcome::stopped) return {found.outcome, found.stop, found.lower_bound, ""};
  return {found.outcome, Stop::none, found.length, found.count.to_string()};
}

// The length comes first, from the fastest solver: the count need then look at nothing longer.
RouteCount count_on_graph(const Level& level, const Census& census, graph::Meter& meter) {
  Options length_only = meter.budget().remaining();
  length_only.keep_path = false;
  const Solution shortest = solve(level, length_only);
  if (shortest.outcome == Outcome::unsolvable) return {};
  if (shortest.outcome == Outcome::stopped) {
    return {shortest.outcome, shortest.stop, shortest.length, ""};
  }
  meter.prove(shortest.length);
  const graph::Corridors corridors(level, census.keys, meter);
  const BigCount count = graph::count_walks(corridors.graph(), shortest.length, meter);
  return {Outcome::solved, Stop::none, shortest.length, count.to_string()};
}

}  // namespace

RouteCount count_routes(const Level& level, const Options& options) {
  const Census census = census_of(level);
  if (!census.plain_rules) return count_by_rules(level, options);
  return graph::metered<RouteCount>(
      options, [&](graph::Meter& meter) { return count_on_graph(level, census, meter); });
}

}  // namespace fewest::maze
