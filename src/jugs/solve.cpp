#include "jugs/solve.hpp"

#include "fewest/budget.hpp"
#include "jugs/reduction.hpp"
#include "jugs/search.hpp"
#include "jugs/two_jugs.hpp"

namespace fewest::jugs {
namespace {

Solution solve_reduced(const Puzzle& puzzle, const Question& question, const Options& options) {
  if (puzzle.size() == 2 && puzzle.tap) return solve_two_jugs(puzzle, question);
  if (question.minimize == Minimize::water) return search_water(puzzle, question, options);
  const Budget budget(options);
  Solution solution = search_moves(puzzle, question.goal, Visited::hashed, options);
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
