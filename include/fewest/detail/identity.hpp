// How a problem's states are told apart. A hash only finds a state's place: whole keys are always
// compared. Without `key`, a state is its own key.
#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "fewest/detail/fields.hpp"
#include "fewest/problem.hpp"

namespace fewest::detail {

template <class P, class State>
decltype(auto) key_of([[maybe_unused]] const P& problem, const State& state) {
  if constexpr (Keyed<P>) {
    return problem.key(state);
  } else {
    return state;
  }
}

template <class P>
using KeyOf = std::remove_cvref_t<decltype(detail::key_of(
    std::declval<const P&>(), std::declval<const typename P::State&>()))>;

template <class P>
concept HasOwnHash = Hashed<P> && !Keyed<P>;

/// Ranks say which states are the same, unless the bytes do so for less.
template <class P>
concept IdentifiedByRank = Ranked<P> && !Keyed<P> && !Bytewise<typename P::State>;

template <class P>
concept ComparedByRank = IdentifiedByRank<P> && !has_equality<typename P::State>();

template <class P>
concept CanHash = HasOwnHash<P> || IdentifiedByRank<P> || is_hashable<KeyOf<P>>();

template <class P>
concept CanCompare = IdentifiedByRank<P> || is_comparable<KeyOf<P>>();

/// Whether states that count as the same can still differ, say in a clock.
template <class P>
concept HasVariants = Keyed<P> || ComparedByRank<P> || involves_own_equality<typename P::State>();

/// Whether the user wrote an `==` and no hash, so that a search must find out which fields count.
template <class P>
concept LearnsHash =
    !HasOwnHash<P> && !IdentifiedByRank<P> && involves_own_equality<KeyOf<P>, Hashes::trusted>();

/// Whether every field is known to matter, so that nothing is left to learn.
template <class P>
bool is_settled(const Evidence& evidence) {
  return evidence.guessed == 0 && evidence.hashed == ~FieldSet{0} >> (64 - field_count<KeyOf<P>>);
}

/// Its high bits are well mixed, however weak the problem's own hash is.
template <class P>
std::uint64_t hash_of(const P& problem, const auto& state) {
  if constexpr (HasOwnHash<P>) {
    return hash_combine(0, static_cast<std::uint64_t>(problem.hash(state))) * golden_ratio;
  } else if constexpr (IdentifiedByRank<P>) {
    return hash_combine(0, static_cast<std::uint64_t>(problem.rank(state))) * golden_ratio;
  } else {
    return detail::hash_value(0, detail::key_of(problem, state)) * golden_ratio;
  }
}

template <class P>
bool same_state(const P& problem, const typename P::State& one, const typename P::State& other) {
  if constexpr (ComparedByRank<P>) {
    return problem.rank(one) == problem.rank(other);
  } else {
    return detail::equal_values(detail::key_of(problem, one), detail::key_of(problem, other));
  }
}

[[noreturn]] inline void reject_rank() {
  throw std::out_of_range("fewest: rank(state) is not below rank_count()");
}

template <class P>
std::uint64_t rank_of(const P& problem, const typename P::State& state, std::uint64_t rank_count) {
  const auto rank = static_cast<std::uint64_t>(problem.rank(state));
  if (rank >= rank_count) reject_rank();
  return rank;
}

/// The base of a problem that is made from another, and tells states apart as that does.
template <class P>
struct SameStates {
  using State = typename P::State;

  const P& problem;

  decltype(auto) key(const State& state) const
    requires Keyed<P>
  {
    return problem.key(state);
  }

  auto hash(const State& state) const
    requires Hashed<P>
  {
    return problem.hash(state);
  }
};

}  // namespace fewest::detail
