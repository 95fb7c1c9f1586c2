#pragma once

#include <cstdint>

#include "fewest/detail/diagnose.hpp"
#include "fewest/detail/layers.hpp"

namespace fewest {
namespace detail {

template <class P>
ResultOf<P> breadth_first(const P& problem, const Options& options) {
  using State = typename P::State;
  Budget budget(options);
  Team team(options.threads);
  Layers<P> layers(problem, budget, team, options.keep_path);
  const auto is_goal = [&](const State& state) -> bool { return problem.is_goal(state); };
  std::uint64_t depth = 0;
  while (layers.advance(is_goal)) budget.prove(++depth);

  ResultOf<P> result;
  result.states = layers.size();
  const auto goal = layers.wanted();
  List<State> backwards(budget);
  if (goal &&
      (!options.keep_path || (layers.trace(*goal, backwards) &&
                              detail::recover_moves<false>(problem, backwards, result, budget)))) {
    result.goal = layers[*goal];
    conclude_solved(result, depth, depth);
  } else {
    conclude_without_goal(result, budget);
  }
  return result;
}

}  // namespace detail

/// The path with the fewest moves from a start to a goal. Of several, it is the one whose start and
/// moves were emitted first, whatever the number of threads.
template <class P>
detail::Found<P> bfs(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P>()) {
    return detail::breadth_first(problem, options);
  } else {
    return {};
  }
}

}  // namespace fewest
