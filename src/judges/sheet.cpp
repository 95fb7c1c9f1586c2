#include "judges/sheet.hpp"

#include <ostream>

#include "maze/replay.hpp"
#include "maze/solve.hpp"
#include "report/jug_report.hpp"
#include "report/route_report.hpp"

namespace fewest::judges {
namespace {

Length length_in(const auto& solution) {
  if (solution.outcome == Outcome::stopped) throw LimitReached{solution.stop, solution.length};
  return solution.outcome == Outcome::solved ? Length(solution.length) : std::nullopt;
}

}  // namespace

Length Sheet::solve(const maze::Level& level) const {
  Options chosen = budget.remaining();
  chosen.keep_path = working != nullptr;
  const maze::Solution solution = maze::solve(level, chosen);
  const Length length = length_in(solution);
  if (working && length) {
    const maze::Replay route = maze::replay(level, solution.route);
    report::write_legs(*working, level, route, screen);
    report::draw_route(*working, level, route, screen);
  }
  return length;
}

jugs::Solution Sheet::solve(const jugs::Puzzle& puzzle, const jugs::Question& question) const {
  jugs::Solution solution = jugs::solve(puzzle, question, budget.remaining());
  if (solution.outcome == Outcome::stopped) throw LimitReached{solution.stop, solution.length};
  if (working) {
    report::Screen shortened = screen;
    shortened.excerpt = true;
    report::write_jug_text(*working, {puzzle, question, solution}, shortened);
  }
  return solution;
}

Length Sheet::solve(const jugs::Puzzle& puzzle, const jugs::Goal& goal) const {
  return length_in(solve(puzzle, jugs::Question{goal}));
}

void Sheet::visit_states(const jugs::Puzzle& puzzle, const jugs::StateVisitor& visit) const {
  const Stop stop = jugs::visit_states(puzzle, visit, budget.remaining());
  if (stop != Stop::none) throw LimitReached{stop};
}

void Sheet::write(Length length) const { out << (length ? std::to_string(*length) : "-1") << '\n'; }

}  // namespace fewest::judges
