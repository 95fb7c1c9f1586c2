#include "jugs/solve.hpp"

#include <algorithm>
#include <optional>

#include "fewest/budget.hpp"
#include "jugs/planes/kernel.hpp"
#include "jugs/reduction.hpp"
#include "jugs/search.hpp"
#include "jugs/strategy.hpp"
#include "jugs/two_jugs.hpp"

namespace fewest::jugs {
namespace {

Solution fewest_moves(const Puzzle& puzzle, const Goal& goal, const Options& options) {
  Budget budget(options);
  const Strategy strategy =
      choose_strategy(puzzle, Symmetry::for_question(puzzle, {goal}), options);
  if (strategy.probe_states > 0) {
    Options probe = options;
    probe.max_states = std::min(options.max_states, strategy.probe_states);
    probe.threads = 1;
    Solution near = search_moves(puzzle, goal, Visited::hashed, probe);
    if (near.stop != Stop::states) return near;
    budget.prove(near.length);
  }
  std::optional<Solution> solution;
  if (strategy.kernel_layers > 0) {
    solution = planes::solve(puzzle, goal, budget.remaining(), {strategy.kernel_layers});
  }
  if (!solution) solution = search_moves(puzzle, goal, strategy.visited, budget.remaining());
  if (solution->outcome == Outcome::stopped) {
    solution->length = std::max(solution->length, budget.progress().lower_bound);
  }
  return *solution;
}

Solution solve_reduced(const Puzzle& puzzle, const Question& question, const Options& options) {
  if (puzzle.size() == 2 && puzzle.tap) return solve_two_jugs(puzzle, question);
  if (question.minimize == Minimize::water) return search_water(puzzle, question, options);
  const Budget budget(options);
  Solution solution = fewest_moves(puzzle, question.goal, options);
  if (!question.count || solution.outcome != Outcome::solved) return solution;
  const Solution counted = count_routes(puzzle, question.goal, budget.remaining());
  if (counted.outcome == Outcome::stopped) return {Outcome::stopped, counted.stop, solution.length};
  solution.count = counted.count;
  return solution;
}

}  // namespace

Solution solve(const Puzzle& puzzle, const Question& question, const Options& options) {
  if (question.goal.is_met(puzzle.start)) {
    return {.outcome = Outcome::solved, .count = question.count ? "1" : ""};
  }
  if (const auto obstacle = find_obstacle(puzzle, question.goal)) return {.obstacle = *obstacle};
  const Reduction reduction(puzzle);
  const Question reduced{reduction.reduce(question.goal), question.minimize, question.count};
  Solution solution = solve_reduced(reduction.puzzle(), reduced, options);
  reduction.restore(solution, question.minimize);
  return solution;
}

}  // namespace fewest::jugs
