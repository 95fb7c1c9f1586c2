// Known mistakes, each as a small wrong solver that gives the answers of a program that makes it.
#pragma once

#include <deque>

#include "judge/suite.hpp"

namespace fewest::judge {

/// The numbers in an answer: none where it says that there is no way, and 1 for "true".
using Numbers = std::vector<std::uint64_t>;

/// What stands for the answer of a program that never ends.
inline const Numbers no_end{unlimited};

Numbers numbers_in(std::string_view output);

/// The right numbers. The case need only be well formed.
Numbers right_numbers(const Problem& problem, const Case& test);

struct Mistake {
  Message advice;
  /// It is asked only about small cases.
  std::function<Numbers(const Case&, unsigned variant)> answer;
  /// The answers may depend on details that are no mistake, such as the order of the directions.
  unsigned variants = 1;
};

/// Of two that explain a program equally well, the earlier is named.
std::vector<Mistake> known_mistakes(const Problem& problem);

std::vector<Mistake> maze_mistakes(const Problem& problem);
std::vector<Mistake> jug_mistakes(const Problem& problem);
std::vector<Mistake> walk_mistakes(const Problem& problem);

inline Numbers numbers_for(Length length) { return length ? Numbers{*length} : Numbers{}; }

/// The loop of a breadth-first search as learners write it. `expand(state, push)` keeps a visited
/// set of its own, since that is where most of their mistakes are.
template <class State>
Length search_by_queue(State start, const auto& is_goal, const auto& expand) {
  std::deque<std::pair<State, std::uint64_t>> queue{{start, 0}};
  for (; !queue.empty(); queue.pop_front()) {
    const auto& front = queue.front();
    if (is_goal(front.first)) return front.second;
    expand(front.first, [&](const State& next) { queue.emplace_back(next, front.second + 1); });
  }
  return std::nullopt;
}

}  // namespace fewest::judge
