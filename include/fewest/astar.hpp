#pragma once

#include "fewest/detail/best_first.hpp"
#include "fewest/detail/diagnose.hpp"

namespace fewest {

/// `dijkstra`, guided by `heuristic(state)`: an unsigned integer that is never more than the cost
/// still to pay, or a std::optional of one, which is empty where no goal can be reached. It is
/// asked once for each state, and need not be consistent. Of equally promising states, the one
/// with the least estimate goes first.
template <class P>
detail::Found<P> astar(const P& problem, const Options& options = {}) {
  if constexpr (!detail::check_weighted_problem<P>()) {
    return {};
  } else if constexpr (!Guided<P>) {
    static_assert(Guided<P>, "fewest: astar needs `unsigned heuristic(State) const`");
    return {};
  } else {
    return detail::BestFirst<P, detail::ByHeuristic>(problem, options).run();
  }
}

}  // namespace fewest
