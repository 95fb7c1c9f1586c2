// Hashes a value: by its std::hash where it has one, and otherwise part by part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <type_traits>
#include <utility>

#include "fewest/detail/equality.hpp"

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

/// Combines `hash` with all of the value.
template <class T>
std::uint64_t hash_value(std::uint64_t hash, const T& value) {
  if constexpr (HasStdHash<T> && !std::is_integral_v<T>) {
    return hash_combine(hash, std::hash<T>{}(value));
  } else if constexpr (!HasParts<T> || (PlainBytes<T> && is_flat<T>())) {
    return detail::hash_bytes(hash, value);
  } else if constexpr (IntegerRun<T>) {
    return hash_run(hash, value.data(), value.size() * sizeof(ElementOf<T>));
  } else if constexpr (Unordered<T> || Heap<T>) {
    // A sum does not depend on the order of its terms.
    std::uint64_t sum = 0;
    for (const auto& element : detail::elements_of(value))
      sum += hash_combine(0, detail::hash_value(golden_ratio, element));
    return hash_combine(hash, sum);
  } else {
    if constexpr (is_instance<T, std::variant>) hash += value.index();
    // The constant keeps sequences of zeros apart by their length.
    detail::for_each_part(
        value, [&](const auto& part) { hash = detail::hash_value(hash + golden_ratio, part); });
    // So does this step for sequences that follow each other, like the pegs of Hanoi.
    return HasFields<T> ? hash : hash_combine(hash, 1);
  }
}

}  // namespace fewest::detail
