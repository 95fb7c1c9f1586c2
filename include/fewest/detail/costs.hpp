// Sums of costs. A cost is an integer, or a pair of them whose second part breaks ties. A sum that
// overflows stays at the greatest value, so that any other sum is exact.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "fewest/detail/emit.hpp"

namespace fewest::detail {

template <class P>
struct CostType {
  using type = std::uint64_t;
};

template <HasTwoPartCost P>
struct CostType<P> {
  using type = typename P::Cost;
};

template <class P>
using CostOf = typename CostType<P>::type;

template <class Cost>
inline constexpr Cost infinite = (std::numeric_limits<Cost>::max)();
template <class First, class Second>
inline constexpr std::pair<First, Second> infinite<std::pair<First, Second>>{infinite<First>,
                                                                             infinite<Second>};

/// The cost of a state to which every known way overflows.
inline constexpr std::uint64_t infinite_cost = infinite<std::uint64_t>;

template <class Cost>
Cost add_costs(Cost one, Cost other) {
  return other > infinite<Cost> - one ? infinite<Cost> : static_cast<Cost>(one + other);
}

template <class First, class Second>
std::pair<First, Second> add_costs(std::pair<First, Second> one, std::pair<First, Second> other) {
  return {detail::add_costs(one.first, other.first), detail::add_costs(one.second, other.second)};
}

/// What limits and bounds speak of.
inline std::uint64_t first_part(std::uint64_t cost) { return cost; }

template <class First, class Second>
std::uint64_t first_part(std::pair<First, Second> cost) {
  using Wide = std::common_type_t<First, std::uint64_t>;
  return static_cast<std::uint64_t>(
      std::min<Wide>(static_cast<Wide>(cost.first), infinite_cost - 1));
}

[[noreturn]] inline void reject_negative_cost() {
  throw std::domain_error("fewest: a cost or heuristic is negative");
}

/// A value that does not fit has overflowed.
template <class Sum = std::uint64_t, class Cost>
Sum as_cost([[maybe_unused]] const Cost& cost) {
  if constexpr (std::numeric_limits<Cost>::is_integer && std::numeric_limits<Sum>::is_integer) {
    if constexpr (std::numeric_limits<Cost>::is_signed) {
      if (cost < 0) reject_negative_cost();
    }
    if constexpr (std::numeric_limits<Cost>::digits > std::numeric_limits<Sum>::digits) {
      if (cost > static_cast<Cost>(infinite<Sum>)) return infinite<Sum>;
    }
    return static_cast<Sum>(cost);
  } else {
    static_assert(always_false<Cost>,
                  "fewest: a cost or heuristic must be an integer, so that sums are exact; scale "
                  "a fraction, as 1.41 to 141. A pair needs `using Cost = std::pair<...>`");
    return 0;
  }
}

template <class P, class Cost>
CostOf<P> as_cost_of(const Cost& cost) {
  if constexpr (HasTwoPartCost<P>) {
    return {detail::as_cost<typename P::Cost::first_type>(cost.first),
            detail::as_cost<typename P::Cost::second_type>(cost.second)};
  } else {
    return detail::as_cost(cost);
  }
}

}  // namespace fewest::detail
