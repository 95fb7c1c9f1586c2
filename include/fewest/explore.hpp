#pragma once

#include "fewest/detail/language.hpp"

#include <concepts>
#include <cstdint>

#include "fewest/detail/check_problem.hpp"
#include "fewest/detail/layers.hpp"
#include "fewest/detail/two_bit_search.hpp"

namespace fewest {
namespace detail {

template <class P, class Visit>
Exploration explore_by_queue(const P& problem, Visit& visit, const Options& options) {
  Budget budget(options);
  Team team(options.threads);
  HashAudit<P> audit(problem, budget, Duplicates::spoil_answer);
  Layers<P> layers(problem, budget, team, audit, false);
  Exploration found;
  const auto show = [&](const typename P::State& state) {
    return !detail::visit_state(visit, state, found.layers.size(), budget);
  };
  while (layers.advance(show) && add_layer(found, layers.layer_size(), budget)) {
    budget.prove(found.layers.size());
  }
  found.stop = budget.stop();
  return found;
}

}  // namespace detail

/// Counts the states at each distance from the starts, and calls visit(state, depth) once for each
/// of them, in order of depth. If it returns false, the search stops as cancelled. Goals play no
/// part.
template <class P, class Visit>
  requires(!std::convertible_to<Visit, Options>)
Exploration explore(const P& problem, Visit&& visit, const Options& options = {}) {
  if constexpr (!detail::check_problem<P, detail::Needs::moves>()) {
    return {};
  } else if constexpr (Enumerable<P>) {
    return detail::TwoBitSearch<P>(problem, options).run(visit);
  } else {
    return detail::explore_by_queue(problem, visit, options);
  }
}

template <class P>
Exploration explore(const P& problem, const Options& options = {}) {
  return fewest::explore(problem, [](const auto& /*state*/, std::uint64_t /*depth*/) {}, options);
}

}  // namespace fewest
