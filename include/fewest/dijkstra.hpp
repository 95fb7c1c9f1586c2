#pragma once

#include "fewest/detail/best_first.hpp"
#include "fewest/detail/diagnose.hpp"

namespace fewest {

/// The cheapest path from a start to a goal. Costs may be zero. Where the answer depends on a
/// total of 2^64 - 1 or more, it stops with Stop::overflow. It uses one thread.
template <class P>
detail::Found<P> dijkstra(const P& problem, const Options& options = {}) {
  if constexpr (detail::check_weighted_problem<P>()) {
    return detail::BestFirst<P, detail::ByCostAlone>(problem, options).run();
  } else {
    return {};
  }
}

}  // namespace fewest
