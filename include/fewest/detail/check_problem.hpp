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

template <class P>
concept NamesKey = !requires(const P& problem) { sizeof(problem.key); } &&
                   requires(P problem, typename P::State state) { problem.key(state); };

template <class T>
constexpr bool refers_elsewhere() {
  if constexpr (Tuple<T>) {
    return []<template <class...> class Parts, class... Part>(Parts<Part...>*) {
      return (refers_elsewhere<Part>() || ...);
    }(static_cast<T*>(nullptr));
  } else {
    return std::is_reference_v<T> || View<T>;
  }
}

/// `key` takes a copy of the state, and returns references, as std::tie and std::minmax make.
template <class P, class State = typename P::State,
          class Key = decltype(detail::key_of(std::declval<const P&>(), std::declval<const State&>()))>
concept KeyDangles =
    Keyed<P> && refers_elsewhere<Key>() &&
    (requires { static_cast<Key (*)(State)>(&P::key); } ||
     requires { static_cast<Key (P::*)(State) const>(&P::key); } ||
     requires(std::remove_cvref_t<decltype(P::key)> key) { static_cast<Key (decltype(key)::*)(State) const>(&decltype(key)::operator()); } ||
     std::is_same_v<decltype(P::key), Key (*)(State)>);

/// A closure that was given as the key, but does not take the state.
template <class P>
concept HasUnfitKey = is_instance<P, ClosureProblem> && !std::is_same_v<decltype(P::key), Absent>;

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
  } else if constexpr (!Keyed<P> && (NamesKey<P> || HasUnfitKey<P>)) {
    static_assert(always_false<P>, "fewest: write `auto key(const State&) const`");
  } else if constexpr (KeyDangles<P>) {
    static_assert(always_false<P>,
                  "fewest: a key that refers into the state must take it as `const State&`");
  } else if constexpr (!CanHash<P>) {
    static_assert(
        always_false<P>,
        "fewest: State holds a class with a constructor, a base, a union or over 16 fields, so the "
        "problem needs a `key(State) const` made of plain values, or `std::size_t hash(State) "
        "const`");
  } else if constexpr (!CanCompare<P>) {
    static_assert(always_false<P>,
                  "fewest: the problem needs `key(State) const`, or State an `operator==`");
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
