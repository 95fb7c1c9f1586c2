// Turns a mistake in a problem struct into one short compile error that names it. A search is
// compiled only for a problem that passes, so no further errors follow.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "fewest/detail/identity.hpp"
#include "fewest/detail/moves.hpp"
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

/// Whether a search adds up the costs of moves, or counts each as 1.
enum class Costs : bool { unit, given };

/// What a search asks of a problem. Each includes those before it.
enum class Needs : std::uint8_t { moves, goal, heuristic };

template <class P, Needs Level, Costs Kind = Costs::unit>
constexpr bool check_problem() {
  if constexpr (!NamesState<P>) {
    static_assert(always_false<P>, "fewest: a problem needs `using State = ...` ");
  } else if constexpr (!std::semiregular<typename P::State>) {
    static_assert(always_false<P>, "fewest: State must be copyable and have a default constructor");
  } else if constexpr (!HasOneStart<P> && !HasStarts<P>) {
    static_assert(always_false<P>,
                  "fewest: a problem needs `State start() const` or `starts(emit)`");
  } else if constexpr (!HasSuccessors<P>) {
    static_assert(
        always_false<P>,
        "fewest: a problem needs `void successors(State, auto&& emit) const`, which only a struct "
        "outside any function can have; or pass a closure, `[&](State, auto&& emit)`");
  } else if constexpr (NamesRank<P> && !Ranked<P>) {
    static_assert(always_false<P>,
                  "fewest: ranks need both `rank(State) const` and `rank_count() const`");
  } else if constexpr (NamesUnrank<P> && !Enumerable<P>) {
    static_assert(always_false<P>,
                  "fewest: write `State unrank(std::uint64_t) const`, beside `rank`");
  } else if constexpr (NamesHash<P> && !Hashed<P>) {
    static_assert(always_false<P>, "fewest: write `std::size_t hash(State) const`");
  } else if constexpr (!CanHash<P>) {
    static_assert(
        always_false<P>,
        "fewest: State holds a class with a constructor, a base, a union or over 16 fields, so the "
        "problem needs `std::size_t hash(State) const`, or that class a std::hash");
  } else if constexpr (!CanCompare<P>) {
    static_assert(always_false<P>, "fewest: State needs `bool operator==(const State&) const`");
  } else if constexpr (Level >= Needs::goal && !Problem<P>) {
    static_assert(always_false<P>, "fewest: a search needs `bool is_goal(State) const`");
  } else if constexpr (Level >= Needs::heuristic && !Guided<P>) {
    static_assert(always_false<P>, "fewest: this search needs `int heuristic(State) const`");
  } else if constexpr (Level >= Needs::heuristic && HasTwoPartCost<P>) {
    static_assert(always_false<P>, "fewest: a search with a heuristic takes no Cost of two parts");
  } else {
    // A mistake in a call of `emit` shows only in the body of `successors`. Naming it here has it
    // reported with a short backtrace, rather than from the depths of a search.
    using Visit =
        std::conditional_t<Kind == Costs::given, WithCost<P, Ignore>, WithoutCost<P, Ignore>>;
    static_cast<void>(&emit_successors<P, Visit>);
    return true;
  }
  return false;
}

}  // namespace fewest::detail
