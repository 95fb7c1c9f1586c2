// How states are told apart. A hash only finds a state's place: whole states are always compared.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

#include "fewest/detail/equality.hpp"
#include "fewest/problem.hpp"

namespace fewest::detail {

/// `Outer` are the types being looked into, which a recursive type meets again.
template <class T, class... Outer>
constexpr bool is_hashable() {
  if constexpr (HasStdHash<T> || (std::is_same_v<T, Outer> || ...)) {
    return true;
  } else if constexpr (HasParts<T>) {
    return []<class... Part>(TypeList<Part...>) {
      return (is_hashable<Part, T, Outer...>() && ...);
    }(PartTypes<T>{});
  } else {
    return PlainBytes<T>;
  }
}

/// 2^64 divided by the golden ratio.
inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

inline std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * golden_ratio;
  return hash ^ (hash >> 32);
}

template <class T>
std::uint64_t hash_bytes(std::uint64_t hash, const T& value) {
  std::uint64_t words[(sizeof(T) + 7) / 8] = {};
  std::memcpy(words, &value, sizeof(T));
  for (const std::uint64_t word : words) hash = hash_combine(hash, word);
  return hash;
}

/// Integers side by side in memory, whose number is known only at run time.
template <class T>
concept IntegerRun = Container<T> && !is_fixed_array<T> && std::is_integral_v<ElementOf<T>> &&
                     requires(const T& run) { run.data(); };

/// Words go to two sums in turn, so that two multiplications are under way at once.
inline std::uint64_t hash_run(std::uint64_t hash, const void* data, std::size_t size) {
  const auto* bytes = static_cast<const unsigned char*>(data);
  std::uint64_t other = size;
  for (; size >= 8; size -= 8, bytes += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, 8);
    other = std::exchange(hash, hash_combine(other + golden_ratio, word));
  }
  std::uint64_t rest = 0;
  while (size-- > 0) rest = rest << 8 | bytes[size];
  return hash_combine(hash_combine(hash, rest), other * golden_ratio);
}

/// Combines `hash` with all that the value's `==` compares.
template <class T>
std::uint64_t hash_value(std::uint64_t hash, const T& value) {
  if constexpr (HasStdHash<T> && !std::is_integral_v<T>) {
    return hash_combine(hash, std::hash<T>{}(value));
  } else if constexpr (!HasParts<T>) {
    return detail::hash_bytes(hash, value);
  } else if constexpr (IntegerRun<T>) {
    return hash_run(hash, value.data(), value.size() * sizeof(ElementOf<T>));
  } else if constexpr (Unordered<T>) {
    // A sum does not depend on the order of its terms.
    std::uint64_t sum = 0;
    for (const auto& element : value)
      sum += hash_combine(0, detail::hash_value(golden_ratio, element));
    return hash_combine(hash, sum);
  } else {
    if constexpr (PlainBytes<T> && is_flat<T>()) {
      if (detail::compares_every_field(value)) return detail::hash_bytes(hash, value);
    }
    if constexpr (is_instance<T, std::variant>) hash += value.index();
    std::uint32_t ignored = detail::ignored_fields(value);
    detail::for_each_part(value, [&](const auto& part) {
      // The constant keeps sequences of zeros apart by their length.
      if (ignored % 2 == 0) hash = detail::hash_value(hash + golden_ratio, part);
      ignored /= 2;
    });
    // So does this step for sequences that follow each other, like the pegs of Hanoi.
    return HasFields<T> ? hash : hash_combine(hash, 1);
  }
}

template <class P>
concept CanHash = Hashed<P> || Ranked<P> || is_hashable<typename P::State>();

template <class P>
concept CanCompare = Ranked<P> || is_comparable<typename P::State>();

/// Ranks say which states are the same, unless the bytes do so for less.
template <class P>
concept IdentifiedByRank = Ranked<P> && !Bytewise<typename P::State>;

/// Its high bits are well mixed, however weak the problem's own hash is.
template <class P>
std::uint64_t hash_of(const P& problem, const typename P::State& state) {
  if constexpr (Hashed<P>) {
    return hash_combine(0, static_cast<std::uint64_t>(problem.hash(state))) * golden_ratio;
  } else if constexpr (IdentifiedByRank<P>) {
    return hash_combine(0, static_cast<std::uint64_t>(problem.rank(state))) * golden_ratio;
  } else {
    return detail::hash_value(0, state) * golden_ratio;
  }
}

template <class P>
bool same_state(const P& problem, const typename P::State& one, const typename P::State& other) {
  if constexpr (IdentifiedByRank<P> && !has_equality<typename P::State>()) {
    return problem.rank(one) == problem.rank(other);
  } else {
    return detail::equal_values(one, other);
  }
}

/// Whether states that count as the same can still differ, say in a clock that `==` ignores.
template <class P>
concept HasVariants = involves_own_equality<typename P::State>() ||
                      (IdentifiedByRank<P> && !has_equality<typename P::State>());

[[noreturn]] inline void reject_rank() {
  throw std::out_of_range("fewest: rank(state) is not below rank_count()");
}

template <class P>
std::uint64_t rank_of(const P& problem, const typename P::State& state, std::uint64_t rank_count) {
  const auto rank = static_cast<std::uint64_t>(problem.rank(state));
  if (rank >= rank_count) reject_rank();
  return rank;
}

/// What it does to a search if equal states are taken for different ones.
enum class Duplicates : std::uint8_t { cost_time, spoil_answer };

/// The engine's hash is only a guess at what a user's `==` means, and misses a symmetry, say. So
/// each new state is compared with a witness, an earlier state that is replaced ever more rarely.
/// Where duplicates would spoil the answer, the first few states are all compared with each other.
template <class P>
class HashAudit {
 public:
  using State = typename P::State;

  explicit HashAudit(Duplicates duplicates) : is_strict_(duplicates == Duplicates::spoil_answer) {}

  void observe([[maybe_unused]] const State& state) {
    if constexpr (!Hashed<P> && !Ranked<P> && !HasStdHash<State> &&
                  involves_own_equality<State>()) {
      if (++seen_ <= first_states) {
        if (!is_strict_) return;
        for (const State& earlier : first_) compare(earlier, state);
        first_.push_back(state);
      } else if (seen_ >= next_witness_) {
        witness_ = state;
        next_witness_ = seen_ + seen_ / 4;
      } else {
        compare(witness_, state);
      }
    }
  }

 private:
  static constexpr std::uint64_t first_states = 64;
  /// More duplicates than this among the witnesses mean a search that may never end.
  static constexpr unsigned tolerance = 256;

  void compare(const State& one, const State& other) {
    if (detail::equal_values(one, other) &&
        detail::hash_value(0, one) != detail::hash_value(0, other) &&
        (is_strict_ || ++duplicates_ > tolerance)) {
      throw std::logic_error(
          "fewest: states whose fields differ are equal by their operator==, so they need a "
          "`hash(State) const` in the problem, or a std::hash, that agrees with it");
    }
  }

  bool is_strict_;
  unsigned duplicates_ = 0;
  std::uint64_t seen_ = 0;
  std::uint64_t next_witness_ = 0;
  std::vector<State> first_;
  State witness_{};
};

}  // namespace fewest::detail
