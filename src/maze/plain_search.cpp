#include "maze/plain_search.hpp"

#include <algorithm>
#include <utility>

#include "fewest/bfs.hpp"

namespace fewest::maze {
namespace {

class PlainSolver final : public search::Solver {
 public:
  PlainSolver(const Rules& rules, Pace pace, Incumbent& incumbent, Budget& budget)
      : bfs_(rules, budget, {.keep_path = budget.options().keep_path}),
        steps_per_state_(1 + directions.size() * rules.level().starts.size()),
        pace_(pace),
        incumbent_(incumbent),
        budget_(budget) {}

  search::Status advance(std::uint64_t steps) override {
    steps_given_ += std::min(steps, unlimited - steps_given_);
    const std::uint64_t pause = steps_after(budget_, steps);
    do {
      const bool waits = pace_ == Pace::while_it_may_win && steps_to_lower_bound() > steps_given_;
      if (waits || budget_.steps() >= pause) return search::Status::running;
    } while (!search::advance_search(bfs_, 0, stride, incumbent_, budget_));
    if (const auto found = bfs_.result(); found.solved()) {
      Route route;
      for (const auto& step : found.path) route.push_back(step.move);
      incumbent_.accept(found.length, std::move(route));
    }
    return search::Status::settled;
  }

 private:
  static constexpr std::uint64_t stride = 128;

  /// A guess, which takes the frontier to keep its size.
  std::uint64_t steps_to_lower_bound() const {
    const std::uint64_t length = incumbent_.lower_bound();
    const std::uint64_t layers = length - std::min(length, bfs_.lower_bound());
    return (bfs_.steps() + layers * (bfs_.states() - bfs_.steps())) * steps_per_state_;
  }

  BreadthFirstSearch<Rules> bfs_;
  std::uint64_t steps_per_state_;
  std::uint64_t steps_given_ = 0;
  Pace pace_;
  Incumbent& incumbent_;
  Budget& budget_;
};

}  // namespace

std::unique_ptr<search::Solver> plain_solver(const Rules& rules, Pace pace, Incumbent& incumbent,
                                             Budget& budget) {
  return std::make_unique<PlainSolver>(rules, pace, incumbent, budget);
}

Solution plain_search(const Level& level, const Options& options) {
  const Rules rules(level);
  return search::solve_within<Move>(options, [&](Incumbent& incumbent, Budget& budget) {
    search::finish(*plain_solver(rules, Pace::always, incumbent, budget));
  });
}

}  // namespace fewest::maze
