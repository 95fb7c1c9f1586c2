// How states are told apart. A hash only finds a state's place: whole states are always compared.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <stdexcept>
#include <tuple>
#include <type_traits>

#include "fewest/problem.hpp"

namespace fewest::detail {

template <class T>
concept PlainBytes = std::has_unique_object_representations_v<T>;

template <class T>
concept HasStdHash = requires(const T& value) { std::hash<T>{}(value); };

template <class T>
concept Sequence = requires(const T& value) { value.begin() != value.end(); };

template <class T>
concept Tuple = requires { std::tuple_size<T>::value; };

template <class T>
constexpr bool is_hashable();

template <class T, std::size_t... Index>
constexpr bool are_hashable(std::index_sequence<Index...> /*members*/) {
  return (is_hashable<std::remove_cvref_t<std::tuple_element_t<Index, T>>>() && ...);
}

template <class T>
constexpr bool is_hashable() {
  if constexpr (HasStdHash<T> || PlainBytes<T>) {
    return true;
  } else if constexpr (Sequence<T>) {
    return is_hashable<std::remove_cvref_t<decltype(*std::declval<const T&>().begin())>>();
  } else if constexpr (Tuple<T>) {
    return are_hashable<T>(std::make_index_sequence<std::tuple_size_v<T>>{});
  } else {
    return false;
  }
}

/// 2^64 divided by the golden ratio.
inline constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;

inline std::uint64_t absorb(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * golden;
  return hash ^ (hash >> 32);
}

template <class T>
std::uint64_t absorb_value(std::uint64_t hash, const T& value) {
  if constexpr (HasStdHash<T> && !std::is_integral_v<T>) {
    hash = absorb(hash, std::hash<T>{}(value));
  } else if constexpr (PlainBytes<T>) {
    std::uint64_t words[(sizeof(T) + 7) / 8] = {};
    std::memcpy(words, &value, sizeof(T));
    for (const std::uint64_t word : words) hash = absorb(hash, word);
  } else if constexpr (Sequence<T>) {
    // The constant keeps sequences of zeros apart by their length.
    for (const auto& element : value) hash = detail::absorb_value(hash + golden, element);
  } else {
    std::apply([&](const auto&... member) { ((hash = detail::absorb_value(hash, member)), ...); },
               value);
  }
  return hash;
}

template <class P>
concept CanHash = Hashed<P> || Ranked<P> || is_hashable<typename P::State>();

template <class P>
concept CanCompare =
    std::equality_comparable<typename P::State> || Ranked<P> || PlainBytes<typename P::State>;

/// Its high bits are well mixed, however weak the problem's own hash is.
template <class P>
std::uint64_t hash_of(const P& problem, const typename P::State& state) {
  if constexpr (Hashed<P>) {
    return absorb(0, static_cast<std::uint64_t>(problem.hash(state))) * golden;
  } else if constexpr (is_hashable<typename P::State>()) {
    return detail::absorb_value(0, state) * golden;
  } else {
    return absorb(0, static_cast<std::uint64_t>(problem.rank(state))) * golden;
  }
}

template <class P>
bool same_state(const P& problem, const typename P::State& one, const typename P::State& other) {
  if constexpr (std::equality_comparable<typename P::State>) {
    return one == other;
  } else if constexpr (PlainBytes<typename P::State>) {
    return std::memcmp(&one, &other, sizeof one) == 0;
  } else {
    return problem.rank(one) == problem.rank(other);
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

}  // namespace fewest::detail
