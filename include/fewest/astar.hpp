#pragma once

#include "fewest/detail/language.hpp"

#include <utility>

#include "fewest/detail/best_first.hpp"
#include "fewest/detail/check_problem.hpp"
#include "fewest/search.hpp"

namespace fewest {

/// `astar` as a Search, which can pause.
template <class P>
struct AStarSearch : Search<P, detail::BestFirst<P, detail::Order::total>> {
  static_assert(detail::check_problem<P, detail::Needs::heuristic, detail::Costs::given>());
  using Search<P, detail::BestFirst<P, detail::Order::total>>::Search;
};

template <class P, class... Limits>
AStarSearch(P, Limits&&...) -> AStarSearch<P>;

/// `dijkstra`, guided by `heuristic(state)`: an integer that is never more than the cost still to
/// pay, or a std::optional of one, which is empty where no goal can be reached. It is asked once
/// for each state, and need not be consistent. Of equally promising states, the one with the least
/// estimate goes first. Throws std::logic_error if the path shows that it overestimates.
template <class P>
ResultOf<P> astar(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::heuristic, detail::Costs::given>()) {
    return AStarSearch<P>(problem, options).finish();
  } else {
    return {};
  }
}

/// The same from closures: see `make_problem`.
template <class Move = NoMove, class Start, class Successors, class IsGoal, class Heuristic>
auto astar(Start start, Successors successors, IsGoal is_goal, Heuristic heuristic,
           const Options& options = {}) {
  return fewest::astar(fewest::make_problem<Move>(std::move(start), std::move(successors),
                                                  std::move(is_goal), std::move(heuristic)),
                       options);
}

}  // namespace fewest
