// The fields of a value that has an `==` of its own, any of which that `==` may ignore. They are
// numbered by type, through nested structs, so all the elements of a container share their numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "fewest/detail/hash.hpp"

namespace fewest::detail {

/// A bit for each field. Those past the 64th share bits with the first.
using FieldSet = std::uint64_t;

/// Whether it counts as one field. `Outer` are the types being looked into.
template <class T, class... Outer>
concept OneField = !involves_own_equality<T>() || Unordered<T> || Heap<T> ||
                   (sizeof...(Outer) != 0 && HasStdHash<T>) || (std::is_same_v<T, Outer> || ...) ||
                   (!HasParts<T> && !PlainBytes<T>);

/// A class that hides its fields is cut into pieces of this size.
template <class T>
inline constexpr std::size_t piece_size = std::min<std::size_t>(alignof(T), 4);

/// Its first field is its shape: its length, or which alternative it holds.
template <class T>
concept HasShape = Sequence<T> || !HasFields<T>;

template <class T, class... Outer>
constexpr std::size_t count_fields() {
  if constexpr (OneField<T, Outer...>) {
    return 1;
  } else if constexpr (!HasParts<T>) {
    return std::min<std::size_t>(sizeof(T) / piece_size<T>, 16);
  } else {
    return []<class... Part>(TypeList<Part...>) {
      return (std::size_t{HasShape<T> && !is_fixed_array<T>} + ... +
              count_fields<Part, T, Outer...>());
    }(PartTypes<T>{});
  }
}

template <class T>
inline constexpr std::size_t field_count = std::min<std::size_t>(count_fields<T>(), 64);

/// Calls visit(number, field), with numbers from `first` on.
template <class... Outer, class T, class Visit>
void for_each_field(const T& value, std::size_t first, const Visit& visit) {
  if constexpr (OneField<T, Outer...>) {
    if constexpr (is_hashable<T>()) visit(first % 64, value);
  } else if constexpr (!HasParts<T>) {
    constexpr std::size_t pieces = sizeof(T) / piece_size<T>;
    for (std::size_t at = 0; at < pieces; ++at) {
      std::uint32_t piece = 0;
      std::memcpy(&piece, reinterpret_cast<const char*>(&value) + at * piece_size<T>,
                  piece_size<T>);
      visit((first + at * count_fields<T>() / pieces) % 64, piece);
    }
  } else {
    constexpr bool has_shape = HasShape<T> && !is_fixed_array<T>;
    std::size_t shape = 0;
    std::size_t next = first + (has_shape ? 1 : 0);
    if constexpr (is_instance<T, std::variant>) {
      shape = value.index();
      [&]<class... Part>(TypeList<Part...>) {
        std::size_t choice = 0;
        ((next += choice++ < shape ? count_fields<Part, T, Outer...>() : 0), ...);
      }(PartTypes<T>{});
    }
    detail::for_each_part(value, [&]<class Part>(const Part& part) {
      detail::for_each_field<T, Outer...>(part, next, visit);
      if (!HasShape<T>) next += count_fields<Part, T, Outer...>();
      ++shape;
    });
    if (has_shape) visit(first % 64, shape);
  }
}

/// Its high bits are well mixed.
template <class T>
std::uint64_t hash_fields(const T& value, FieldSet fields) {
  std::uint64_t hash = 0;
  detail::for_each_field(value, 0, [&](std::size_t number, const auto& field) {
    if ((fields >> number & 1) != 0) hash = detail::hash_value(hash + golden_ratio, field);
  });
  return hash * golden_ratio;
}

template <class T>
std::array<std::uint64_t, field_count<T>> hash_each_field(const T& value) {
  std::array<std::uint64_t, field_count<T>> hashes{};
  detail::for_each_field(value, 0, [&](std::size_t number, const auto& field) {
    hashes[number] = detail::hash_value(hashes[number] + (number + 1) * golden_ratio, field);
  });
  return hashes;
}

template <class T>
FieldSet differing_fields(const T& one, const T& other) {
  const auto left = detail::hash_each_field(one);
  const auto right = detail::hash_each_field(other);
  FieldSet fields = 0;
  for (std::size_t at = 0; at < left.size(); ++at) fields |= FieldSet{left[at] != right[at]} << at;
  return fields;
}

/// What the states of one search have shown about their `==`.
///
/// At first no field is hashed, so every state is compared with every other. A field is hashed once
/// two unequal states differ in it alone, which never happens to one that `==` ignores. Where
/// fields only change together, too many states come to share a hash, and one field is hashed as a
/// guess. Each state is then also filed under all fields but that one, until the guess is decided.
struct Evidence {
  FieldSet hashed = 0;
  /// Those of `hashed` that are not known to matter.
  FieldSet guessed = 0;
  /// Equal states have differed in these.
  FieldSet ignored = 0;

  void note_equal(FieldSet differing) {
    ignored |= differing;
    hashed &= ~(differing & guessed);
    guessed &= ~differing;
  }

  /// `collisions` counts the unequal states that one lookup has met.
  void note_unequal(FieldSet differing, std::uint64_t collisions) {
    const FieldSet suspects = differing & ~ignored;
    const FieldSet first = suspects & (~suspects + 1);
    if (suspects == 0) {
      // An ignored field matters after all. Comparing is still right, until it takes too long.
      if (collisions >= 256) hashed |= differing;
    } else if (suspects == first) {
      hashed |= first;
      guessed &= ~first;
    } else if (collisions >= 64 && (suspects & hashed) == 0) {
      hashed |= first;
      guessed |= first;
    }
  }

  /// Whether equal states are known to get different hashes.
  bool has_conflict() const { return (hashed & ignored) != 0; }
  bool operator==(const Evidence&) const = default;
};

}  // namespace fewest::detail
