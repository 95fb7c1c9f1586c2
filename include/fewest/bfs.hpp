#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <utility>

#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/layers.hpp"
#include "fewest/search.hpp"

namespace fewest {
namespace detail {

template <class P>
class FewestMoves {
 public:
  using State = typename P::State;

  FewestMoves(const P& problem, Budget& budget) : problem_(problem), budget_(budget) {}

  bool advance_to(std::uint64_t steps, ResultOf<P>& result) {
    const auto is_goal = [&](const State& state) -> bool { return problem_.is_goal(state); };
    while (layers_.advance(is_goal, steps)) budget_.prove(++depth_);
    result.states = layers_.size();
    const auto goal = layers_.wanted();
    if (goal && (!keep_path_ || trace(*goal, result))) {
      result.goal = layers_[*goal];
      conclude_solved(result, depth_, depth_);
    }
    return !layers_.is_paused();
  }

  std::uint64_t steps() const { return layers_.expanded(); }

 private:
  bool trace(std::uint64_t goal, ResultOf<P>& result) {
    List<State> backwards(budget_);
    return layers_.trace(goal, backwards) &&
           detail::recover_moves<false>(problem_, backwards, result, budget_);
  }

  const P& problem_;
  Budget& budget_;
  bool keep_path_ = budget_.options().keep_path;
  Team team_{budget_.options().threads};
  HashAudit<P> audit_{problem_, budget_, Duplicates::cost_time};
  Layers<P> layers_{problem_, budget_, team_, audit_, keep_path_};
  std::uint64_t depth_ = 0;
};

}  // namespace detail

/// `bfs` as a Search, which can pause.
template <class P>
struct BreadthFirstSearch : Search<P, detail::FewestMoves<P>> {
  static_assert(detail::check_problem<P, detail::Needs::goal>());
  using Search<P, detail::FewestMoves<P>>::Search;
};

template <class P, class... Limits>
BreadthFirstSearch(P, Limits&&...) -> BreadthFirstSearch<P>;

/// The path with the fewest moves from a start to a goal. Of several, it is the one whose start and
/// moves were emitted first, whatever the number of threads.
template <class P>
ResultOf<P> bfs(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal>()) {
    return BreadthFirstSearch<P>(problem, options).finish();
  } else {
    return {};
  }
}

/// The same from closures: see `make_problem`.
template <class Move = NoMove, class Start, class Successors, class IsGoal>
auto bfs(Start start, Successors successors, IsGoal is_goal, const Options& options = {}) {
  return fewest::bfs(
      fewest::make_problem<Move>(std::move(start), std::move(successors), std::move(is_goal)),
      options);
}

}  // namespace fewest
