// Turns a mistake in a problem struct into one short compile error that names it. A search is
// compiled only for a problem that passes, so no further errors follow.
#pragma once

#include <concepts>
#include <type_traits>

#include "fewest/detail/identity.hpp"
#include "fewest/problem.hpp"

namespace fewest::detail {

// A member that is there but cannot be called must not be passed over in silence.

template <class P>
concept NamesRank =
    std::is_member_function_pointer_v<decltype(&P::rank)> || requires { &P::rank_count; };

template <class P>
concept NamesUnrank = requires { &P::unrank; };

template <class P>
concept NamesHash = std::is_member_function_pointer_v<decltype(&P::hash)>;

template <class P>
concept NamesCost = std::is_member_function_pointer_v<decltype(&P::cost)>;

template <class P>
constexpr bool check_space() {
  if constexpr (!NamesTypes<P>) {
    static_assert(never<P>, "fewest: a problem needs `using State = ...` and `using Move = ...`");
  } else if constexpr (!std::semiregular<typename P::State>) {
    static_assert(never<P>, "fewest: State must be copyable and have a default constructor");
  } else if constexpr (!HasOneStart<P> && !HasStarts<P>) {
    static_assert(never<P>, "fewest: a problem needs `State start() const` or `starts(emit)`");
  } else if constexpr (!HasSuccessors<P>) {
    static_assert(never<P>, "fewest: a problem needs `void successors(State, auto&& emit) const`");
  } else if constexpr (NamesRank<P> && !Ranked<P>) {
    static_assert(never<P>, "fewest: ranks need both `rank(State) const` and `rank_count() const`");
  } else if constexpr (NamesUnrank<P> && !Enumerable<P>) {
    static_assert(never<P>, "fewest: write `State unrank(std::uint64_t) const`, beside `rank`");
  } else if constexpr (NamesHash<P> && !Hashed<P>) {
    static_assert(never<P>, "fewest: write `std::size_t hash(State) const`");
  } else if constexpr (!CanHash<P>) {
    static_assert(never<P>,
                  "fewest: State has padding or is not made of integers, so the problem "
                  "needs `std::size_t hash(State) const`");
  } else if constexpr (!CanCompare<P>) {
    static_assert(never<P>, "fewest: State needs `bool operator==(const State&) const`");
  } else {
    return true;
  }
  return false;
}

template <class P>
constexpr bool check_problem() {
  if constexpr (check_space<P>()) {
    static_assert(Problem<P>, "fewest: a search needs `bool is_goal(State) const`");
    return Problem<P>;
  }
  return false;
}

template <class P>
constexpr bool check_weighted_problem() {
  if constexpr (check_problem<P>()) {
    static_assert(Weighted<P> || !NamesCost<P>, "fewest: write `cost(State, Move) const`");
    return true;
  }
  return false;
}

}  // namespace fewest::detail
