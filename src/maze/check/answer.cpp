#include "maze/check/answer.hpp"

#include "fewest/count_paths.hpp"
#include "maze/graph/solver.hpp"

namespace fewest::maze {
namespace {

/// `length` is the fewest moves, so the count need look at nothing longer.
search::RouteCount count_shortest_wins(const Task& task, std::uint64_t length, Budget& budget) {
  const auto count_plainly = [&](const Options& options) {
    return count_shortest_paths(task.rules(), options);
  };
  try {
    const BigCount count = is_subset(task.traits(), graph::countable_traits)
                               ? graph::count_wins(task.rules(), length, budget)
                               : run_within(budget, count_plainly).count;
    return {Stop::none, count.to_string()};
  } catch (const LimitReached& limit) {
    return {limit.stop, ""};
  }
}

}  // namespace

Answer answer_for(const Level& level, Options options, bool with_count) {
  options.keep_path = true;
  Answer answer;
  answer.solution = search::solve_within<Move>(options, [&](Incumbent& incumbent, Budget& budget) {
    const Task task(level, budget);
    const Solution shortest = solve(task, budget, incumbent);
    if (shortest.outcome == Outcome::unsolvable) {
      answer.blockage = find_blockage(task, budget);
      if (with_count) answer.count.emplace();
    } else if (with_count) {
      answer.count = count_shortest_wins(task, shortest.length, budget);
    }
  });
  answer.route = replay_best_win(level, answer.solution);
  return answer;
}

}  // namespace fewest::maze
