#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "fewest/detail/best_first.hpp"
#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/ranked_dijkstra.hpp"
#include "fewest/search.hpp"

namespace fewest {
namespace detail {

/// Uses the problem's ranks where they suit.
template <class P>
class RankedOrHashed {
 public:
  RankedOrHashed(const P& problem, Budget& budget) {
    if (RankedDijkstra<P>::suits(problem, budget)) {
      ranked_.emplace(problem, budget);
    } else {
      hashed_.emplace(problem, budget);
    }
  }

  bool advance_to(std::uint64_t steps, ResultOf<P>& result) {
    return ranked_ ? ranked_->advance_to(steps, result) : hashed_->advance_to(steps, result);
  }

  std::uint64_t steps() const { return ranked_ ? ranked_->steps() : hashed_->steps(); }

 private:
  std::optional<RankedDijkstra<P>> ranked_;
  std::optional<BestFirst<P, Order::cost>> hashed_;
};

template <class P>
using LeastCost = std::conditional_t<Ranked<P> && !HasTwoPartCost<P>, RankedOrHashed<P>,
                                     BestFirst<P, Order::cost>>;

}  // namespace detail

/// `dijkstra` as a Search, which can pause.
template <class P>
struct DijkstraSearch : Search<P, detail::LeastCost<P>> {
  static_assert(detail::check_problem<P, detail::Needs::goal, detail::Costs::given>());
  using Search<P, detail::LeastCost<P>>::Search;
};

template <class P, class... Limits>
DijkstraSearch(P, Limits&&...) -> DijkstraSearch<P>;

/// The cheapest path from a start to a goal. Costs may be zero. Where the answer depends on a
/// total of 2^64 - 1 or more, it stops with Stop::overflow. It uses one thread.
template <class P>
ResultOf<P> dijkstra(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_problem<P, detail::Needs::goal, detail::Costs::given>()) {
    return DijkstraSearch<P>(problem, options).finish();
  } else {
    return {};
  }
}

/// The same from closures: see `make_problem`.
template <class Move = NoMove, class Start, class Successors, class IsGoal>
auto dijkstra(Start start, Successors successors, IsGoal is_goal, const Options& options = {}) {
  return fewest::dijkstra(
      fewest::make_problem<Move>(std::move(start), std::move(successors), std::move(is_goal)),
      options);
}

}  // namespace fewest
