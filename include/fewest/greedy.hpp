// Searches that find some path sooner than `astar` finds the cheapest.
#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <optional>
#include <utility>

#include "fewest/detail/best_first.hpp"
#include "fewest/detail/check_problem.hpp"
#include "fewest/search.hpp"

namespace fewest {

/// What `greedy` and `weighted_astar` give: a path that need not be the cheapest.
template <class State, class Move>
struct Approximation {
  explicit Approximation(Result<State, Move> result = {})
      : stop(result.stop),
        unsolvable(result.outcome == Outcome::unsolvable),
        upper_bound(result.solved() ? result.cost : unlimited),
        lower_bound(result.lower_bound),
        length(result.length),
        states(result.states),
        start(std::move(result.start)),
        goal(std::move(result.goal)),
        path(std::move(result.path)) {}

  bool found() const { return goal.has_value(); }

  Stop stop;
  /// Whether it is proved that there is no path at all.
  bool unsolvable;
  /// The cost of the path that was found, and otherwise `unlimited`.
  std::uint64_t upper_bound;
  /// The rest are as in a Result.
  std::uint64_t lower_bound;
  std::uint64_t length;
  std::uint64_t states;
  std::optional<State> start;
  std::optional<State> goal;
  Path<State, Move> path;
};

template <class P>
using ApproximationOf = Approximation<typename P::State, MoveOf<P>>;

namespace detail {

template <class P, Order By>
using Approximating = Search<P, BestFirst<P, By>, ApproximationOf<P>>;

}  // namespace detail

/// `greedy` as a Search, which can pause.
template <class P>
struct GreedySearch : detail::Approximating<P, detail::Order::estimate> {
  static_assert(detail::check_problem<P, detail::Needs::heuristic, detail::Costs::given>());
  using Search<P, detail::BestFirst<P, detail::Order::estimate>, ApproximationOf<P>>::Search;
};

template <class P, class... Limits>
GreedySearch(P, Limits&&...) -> GreedySearch<P>;

/// `weighted_astar` as a Search, which can pause.
template <class P>
struct WeightedSearch : detail::Approximating<P, detail::Order::weighted> {
  static_assert(detail::check_problem<P, detail::Needs::heuristic, detail::Costs::given>());

  WeightedSearch(detail::Held<P> problem, double weight, const Options& options = {})
      : WeightedSearch::Search(std::move(problem), nullptr, options, detail::Duplicates::cost_time,
                               weight) {}
  WeightedSearch(detail::Held<P> problem, double weight, Budget& shared,
                 const Options& options = {})
      : WeightedSearch::Search(std::move(problem), &shared, options, detail::Duplicates::cost_time,
                               weight) {}
};

template <class P, class... Limits>
WeightedSearch(P, Limits&&...) -> WeightedSearch<P>;

/// Some path, found by always going on from the state with the least `heuristic`, which may
/// overestimate here. It expands no state twice, and proves no lower bound.
template <class P>
auto greedy(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::heuristic, detail::Costs::given>()) {
    return GreedySearch<P>(problem, options).finish();
  } else {
    return Approximation<int, int>();
  }
}

/// The same from closures: see `make_problem`.
template <class Move = NoMove, class Start, class Successors, class IsGoal, class Heuristic>
auto greedy(Start start, Successors successors, IsGoal is_goal, Heuristic heuristic,
            const Options& options = {}) {
  return fewest::greedy(fewest::make_problem<Move>(std::move(start), std::move(successors),
                                                   std::move(is_goal), std::move(heuristic)),
                        options);
}

/// A path that costs at most `weight` times the least: `astar` with its heuristic multiplied.
/// Throws std::domain_error unless `weight` is a finite number of at least 1.
template <class P>
auto weighted_astar(const P& problem, double weight, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::heuristic, detail::Costs::given>()) {
    return WeightedSearch<P>(problem, weight, options).finish();
  } else {
    return Approximation<int, int>();
  }
}

/// The same from closures: see `make_problem`.
template <class Move = NoMove, class Start, class Successors, class IsGoal, class Heuristic>
auto weighted_astar(Start start, Successors successors, IsGoal is_goal, Heuristic heuristic,
                    double weight, const Options& options = {}) {
  return fewest::weighted_astar(
      fewest::make_problem<Move>(std::move(start), std::move(successors), std::move(is_goal),
                                 std::move(heuristic)),
      weight, options);
}

}  // namespace fewest
