#include "maze/plain_search.hpp"

#include <algorithm>

namespace fewest::maze {

PlainSearch::PlainSearch(const Rules& rules, Budget& budget)
    : rules_(rules),
      budget_(budget),
      state_(rules.start()),
      next_(state_),
      states_(state_.size(), budget),
      parents_(1, budget) {
  states_.insert(state_);
}

std::optional<Solution> PlainSearch::advance() {
  if (expanded_ == 0 && rules_.is_goal(state_)) return solution_at(0, 0);
  if (expanded_ == states_.size()) return Solution{Outcome::unsolvable};
  if (expanded_ == layer_end_) {
    layer_end_ = states_.size();
    ++depth_;
  }
  budget_.prove(depth_ + 1);
  charge_steps(budget_, directions.size() * rules_.level().starts.size());
  std::copy_n(states_[expanded_].begin(), state_.size(), state_.begin());
  std::uint32_t goal = none;
  rules_.for_each_move([&](Move move) {
    const std::optional<Step> made = rules_.try_move(state_, move);
    if (!made || goal != none) return;
    std::copy(state_.begin(), state_.end(), next_.begin());
    rules_.apply(next_, move, *made);
    const auto [number, is_new] = states_.insert(next_);
    if (!is_new) return;
    charge_states(budget_, 1);
    if (budget_.options().keep_path) parents_.push_back({expanded_, move});
    if (rules_.is_goal(next_)) goal = number;
  });
  ++expanded_;
  if (goal == none) return std::nullopt;
  return solution_at(goal, depth_ + 1);
}

Solution PlainSearch::finish() {
  for (;;) {
    if (std::optional<Solution> solution = advance()) return std::move(*solution);
  }
}

std::uint64_t PlainSearch::steps_to_reach(std::uint64_t length) const {
  const std::uint64_t layers = length - std::min(length, depth_ + 1);
  const std::uint64_t states = expanded_ + layers * (states_.size() - expanded_);
  return states * directions.size() * rules_.level().starts.size();
}

Solution PlainSearch::solution_at(std::uint32_t state, std::uint64_t length) const {
  Solution solution{Outcome::solved, Stop::none, length};
  if (!budget_.options().keep_path) return solution;
  for (solution.route.resize(length); length > 0; state = parents_[state].state) {
    solution.route[--length] = parents_[state].move;
  }
  return solution;
}

Solution plain_search(const Level& level, const Options& options) {
  const Rules rules(level);
  return solve_within(options, [&](Budget& budget) { return PlainSearch(rules, budget).finish(); });
}

}  // namespace fewest::maze
