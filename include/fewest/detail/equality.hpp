// Compares two values: by their own `==` where they have one, and otherwise part by part.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstring>
#include <functional>
#include <iterator>
#include <type_traits>

#include "fewest/detail/parts.hpp"
#include "fewest/detail/platform.hpp"

namespace fewest::detail {

/// Without padding, floating-point numbers or references.
template <class T>
concept PlainBytes = std::has_unique_object_representations_v<T> &&
                     std::is_copy_assignable_v<std::remove_all_extents_t<T>>;

template <class T>
concept HasStdHash = requires(const T& value) { std::hash<T>{}(value); };

/// An `operator==` whose author forgot a `const` still says what is meant.
template <class T>
concept NonConstEquality = !DeclaresEquality<T> && requires(T& value) { value.operator==(value); };

/// Its `==` was declared by the user, and so may mean anything.
template <class T>
concept OwnEquality = !std::is_scalar_v<T> && !StandardComposite<T> && !std::is_empty_v<T> &&
                      (DeclaresEquality<T> || NonConstEquality<T>);

/// Whether `==` compiles. That of a vector, say, is declared even where its elements have none.
template <class T>
constexpr bool has_equality() {
  if constexpr (std::is_array_v<T> || !DeclaresEquality<T>) {
    return false;
  } else if constexpr (StandardComposite<T>) {
    return []<class... Part>(TypeList<Part...>) {
      return (has_equality<Part>() && ...);
    }(PartTypes<T>{});
  } else {
    return true;
  }
}

/// `Outer` are the types being looked into, which a recursive type meets again.
template <class T, class... Outer>
constexpr bool is_comparable() {
  if constexpr (has_equality<T>() || OwnEquality<T> || (std::is_same_v<T, Outer> || ...)) {
    return true;
  } else if constexpr (HasParts<T>) {
    return []<class... Part>(TypeList<Part...>) {
      return (is_comparable<Part, T, Outer...>() && ...);
    }(PartTypes<T>{});
  } else {
    return PlainBytes<T>;
  }
}

/// Whether it is made of integers alone, in a fixed layout. A class that hides its fields is
/// taken to be, if it has no padding. One with a std::hash is not: that knows better.
template <class T>
constexpr bool is_flat() {
  if constexpr (std::is_scalar_v<T> || HasStdHash<T>) {
    return std::is_integral_v<T> || std::is_enum_v<T>;
  } else if constexpr (!HasParts<T>) {
    return PlainBytes<T>;
  } else if constexpr (is_fixed_array<T> || (HasFields<T> && !Sequence<T>)) {
    return
        []<class... Part>(TypeList<Part...>) { return (is_flat<Part>() && ...); }(PartTypes<T>{});
  } else {
    return false;
  }
}

/// Whether a type with a std::hash is passed over.
enum class Hashes : bool { doubted, trusted };

/// Whether it, or any part of it, has an `==` of its own.
template <class T, Hashes Given = Hashes::doubted, class... Outer>
constexpr bool involves_own_equality() {
  constexpr bool is_doubted = Given == Hashes::doubted || !HasStdHash<T>;
  if constexpr (is_doubted && OwnEquality<T>) {
    return true;
  } else if constexpr (is_doubted && HasParts<T> && !(std::is_same_v<T, Outer> || ...)) {
    return []<class... Part>(TypeList<Part...>) {
      return (involves_own_equality<Part, Given, T, Outer...>() || ...);
    }(PartTypes<T>{});
  } else {
    return false;
  }
}

/// Two are equal exactly when their bytes are.
template <class T>
concept Bytewise = PlainBytes<T> && is_flat<T>() && !involves_own_equality<T>();

template <class T>
bool equal_values(const T& one, const T& other);

/// Unless its closures are inlined first, g++ 14 at -O1 concludes that it reads no memory.
template <class T>
FEWEST_FLATTEN bool equal_fields(const T& one, const T& other) {
  return detail::visit_fields(one, [&](const auto&... left) {
    return detail::visit_fields(
        other, [&](const auto&... right) { return (detail::equal_values(left, right) && ...); });
  });
}

template <class T>
bool equal_values(const T& one, const T& other) {
  [[maybe_unused]] const auto equal = []<class Left, class Right>(const Left& left,
                                                                  const Right& right) {
    if constexpr (std::is_same_v<Left, Right>) return detail::equal_values(left, right);
    return false;
  };
  if constexpr (has_equality<T>()) {
    // g++ 12 does not instantiate what the defaulted `==` of a local class calls, once a concept
    // has asked for it. Naming the comparison of the fields does.
    if constexpr (OwnEquality<T> && HasFields<T>) {
      []<class... Part>(TypeList<Part...>) {
        if constexpr ((is_comparable<Part>() && ...)) static_cast<void>(&equal_fields<T>);
      }(FieldTypes<T>{});
    }
    return one == other;
  } else if constexpr (NonConstEquality<T>) {
    return const_cast<T&>(one).operator==(const_cast<T&>(other));
  } else if constexpr (!HasParts<T> || (is_fixed_array<T> && Bytewise<T>)) {
    return std::memcmp(&one, &other, sizeof one) == 0;
  } else if constexpr (Unordered<T> || Heap<T>) {
    const auto& left = detail::elements_of(one);
    const auto& right = detail::elements_of(other);
    return std::is_permutation(left.begin(), left.end(), right.begin(), right.end(), equal);
  } else if constexpr (Sequence<T>) {
    return std::equal(std::begin(one), std::end(one), std::begin(other), std::end(other), equal);
  } else if constexpr (is_instance<T, std::optional>) {
    return one && other ? equal(*one, *other) : !one && !other;
  } else if constexpr (is_instance<T, std::variant>) {
    return one.index() == other.index() && std::visit(equal, one, other);
  } else {
    return detail::equal_fields(one, other);
  }
}

}  // namespace fewest::detail
