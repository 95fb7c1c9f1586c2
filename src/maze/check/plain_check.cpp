#include "maze/check/plain_check.hpp"

#include "fewest/dead_ends.hpp"
#include "fewest/explore.hpp"
#include "maze/task/reach.hpp"

namespace fewest::maze {
namespace {

/// The rules as a problem whose expansions are paid for in steps.
struct MeteredRules {
  using State = Rules::State;
  using Move = maze::Move;

  State start() const { return rules.start(); }
  bool is_goal(const State& state) const { return rules.is_goal(state); }

  void successors(const State& state, auto&& emit) const {
    charge_steps(budget, 4 * directions.size() * rules.level().starts.size());
    if (rules.level().goal != Goal::exit || !is_goal(state)) rules.successors(state, emit);
  }

  const Rules& rules;
  Budget& budget;
};

}  // namespace

std::optional<Route> plain_shortest_loss(const Rules& rules, const AcceptsPlace& accepts,
                                         Budget& budget) {
  const auto counts = [&](const Rules::State& live, Move move, const Rules::State& /*dead*/) {
    return !accepts || !accepts(rules.level().lock_of(rules.try_move(live, move)->entered));
  };
  const auto found = run_within(budget, false, [&](Options options) {
    options.keep_path = true;
    return dead_ends(MeteredRules{rules, budget}, counts, options);
  });
  if (!found.solvable || !found.found()) return std::nullopt;
  Route route;
  for (const auto& step : found.path) route.push_back(step.move);
  return route;
}

std::vector<bool> plain_reach(const Rules& rules, Budget& budget) {
  const Level& level = rules.level();
  std::vector<bool> reached(level.grid.size());
  std::uint64_t missing = reach_of(rules, budget).cells.size();
  const auto mark = [&](Cell cell) {
    missing -= reached[cell] ? 0 : 1;
    reached[cell] = true;
  };
  const auto visit = [&](const Rules::State& state, std::uint64_t /*depth*/) {
    const bool plays_on = level.goal != Goal::exit || !rules.is_goal(state);
    rules.for_each_move([&](Move move) {
      const Cell from = rules.walker(state, move.walker);
      mark(from);
      const std::optional<Step> made = plays_on ? rules.try_move(state, move) : std::nullopt;
      if (made) for_each_cell_passed(level.grid, from, move.direction, *made, mark);
    });
    return missing != 0;
  };
  run_within(budget, false, [&](const Options& options) {
    Exploration found = explore(MeteredRules{rules, budget}, visit, options);
    if (missing == 0) found.stop = Stop::none;
    return found;
  });
  return reached;
}

}  // namespace fewest::maze
