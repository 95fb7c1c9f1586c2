#include "judge/builtin/context.hpp"

#include <utility>

#include "maze/solve.hpp"

namespace fewest::judge {

Length JudgeContext::solve(const maze::Level& level) {
  Options options = budget.remaining();
  options.keep_path = keeps_witnesses;
  maze::Solution solution = maze::solve(level, options);
  const Length length = length_in(solution);
  if (keeps_witnesses && length)
    witnesses.emplace_back(MazeRoute{level, std::move(solution.route)});
  return length;
}

jugs::Solution JudgeContext::solve(const jugs::Puzzle& puzzle, const jugs::Question& question) {
  jugs::Solution solution = jugs::solve(puzzle, question, budget.remaining());
  if (solution.outcome == Outcome::stopped) throw AnswerUnknown{solution.stop, solution.length};
  if (keeps_witnesses) witnesses.emplace_back(JugRoute{puzzle, question, solution});
  return solution;
}

Length JudgeContext::solve(const jugs::Puzzle& puzzle, const jugs::Goal& goal) {
  return length_in(solve(puzzle, jugs::Question{goal}));
}

void JudgeContext::visit_states(const jugs::Puzzle& puzzle, const jugs::StateVisitor& visit) const {
  const Stop stop = jugs::visit_states(puzzle, visit, budget.remaining());
  if (stop != Stop::none) throw AnswerUnknown{stop};
}

}  // namespace fewest::judge
