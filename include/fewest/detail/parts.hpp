// Takes a value apart: a struct into its fields, a container into its elements, an optional or a
// variant into what it holds. Hashing, comparing and measuring a state are built on this.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

namespace fewest::detail {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_instance<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_template_instance = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_template_instance<Template<Arguments...>> = true;

template <class T>
inline constexpr bool is_fixed_array = std::is_array_v<T>;
template <class T, std::size_t Size>
inline constexpr bool is_fixed_array<std::array<T, Size>> = true;

template <class T>
concept Range = requires(const T& value) { std::begin(value) != std::end(value); };

/// A span or a string_view.
template <class T>
concept View = Range<T> && (requires { T::extent; } || requires(T view) { view.remove_prefix(1); });

template <class T>
concept HeapContainer =
    Range<T> && is_template_instance<T> && requires { typename T::allocator_type; };

/// Nothing but its elements tells one from another.
template <class T>
concept Container = is_fixed_array<T> || View<T> || HeapContainer<T>;

template <class T>
concept Unordered = Range<T> && requires { typename T::hasher; };

/// A stack or a queue.
template <class T>
concept Adaptor = is_template_instance<T> && !Range<T> && requires(T adaptor) {
  typename T::container_type;
  adaptor.pop();
};

/// A priority queue. How its elements lie depends on the order in which they came.
template <class T>
concept Heap = Adaptor<T> && requires { typename T::value_compare; };

template <class T>
const auto& elements_of(const T& container) {
  if constexpr (Adaptor<T>) {
    struct Exposed : T {
      using T::c;
    };
    return container.*&Exposed::c;
  } else {
    return container;
  }
}

/// A class that only converts to something comparable, as to `bool`, has no `==`.
template <class T>
concept DeclaresEquality =
    std::equality_comparable<T> &&
    (std::is_scalar_v<T> || requires(const T& value) { value.operator==(value); } ||
     requires(const T& value) { operator==(value, value); });

template <class T>
concept Tuple = is_instance<T, std::pair> || is_instance<T, std::tuple>;

/// Its `==` is declared whatever it holds, and compares just that.
template <class T>
concept StandardComposite = Container<T> || Adaptor<T> || Tuple<T> ||
                            is_instance<T, std::optional> || is_instance<T, std::variant>;

template <std::size_t>
struct AnyField {
  template <class Field>
  operator Field() const;
};

template <class T>
struct BaseOrUnion {
  template <class Field>
    requires(std::is_union_v<Field> || (std::is_base_of_v<Field, T> && !std::is_same_v<Field, T>))
  operator Field() const;
};

template <class T, std::size_t... Before>
constexpr bool has_base_or_union() {
  if constexpr (requires { T{AnyField<Before>{}..., BaseOrUnion<T>{}}; }) {
    return true;
  } else if constexpr (sizeof...(Before) < 64 && requires { T{AnyField<Before>{}...}; }) {
    return has_base_or_union<T, Before..., sizeof...(Before)>();
  } else {
    return false;
  }
}

/// A structured binding of any other type may be an error that no concept can foresee.
template <class T>
concept PlainAggregate = std::is_class_v<T> && std::is_aggregate_v<T> &&
                         !requires { std::tuple_size<T>::value; } && !has_base_or_union<T>();

/// Stands for the parts of a type that cannot be taken apart.
struct Opaque {};

// An aggregate has as many fields as it takes initializers. Empty braces count an array as one.
#define FEWEST_LIST(...) __VA_ARGS__
#define FEWEST_FIELDS(names, ...)                                          \
  else if constexpr (                                                      \
      requires { T{__VA_ARGS__}; } && !requires { T{__VA_ARGS__, {}}; } && \
      !requires { T{__VA_ARGS__, AnyField<0>{}}; }) {                      \
    const auto& [FEWEST_LIST names] = value;                               \
    return visit names;                                                    \
  }

/// Returns visit(fields...), or Opaque.
template <class T, class Visit>
auto visit_fields(const T& value, [[maybe_unused]] const Visit& visit) {
  if constexpr (Tuple<T>) {
    return std::apply(visit, value);
  } else if constexpr (Adaptor<T>) {
    return visit(detail::elements_of(value));
  } else if constexpr (!PlainAggregate<T>) {  // NOLINT(bugprone-branch-clone)
    return Opaque{};
  } else if constexpr (std::is_empty_v<T>) {
    return visit();
  }
  FEWEST_FIELDS((a), {})
  FEWEST_FIELDS((a, b), {}, {})
  FEWEST_FIELDS((a, b, c), {}, {}, {})
  FEWEST_FIELDS((a, b, c, d), {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e), {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f), {}, {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g), {}, {}, {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h), {}, {}, {}, {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i), {}, {}, {}, {}, {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i, j), {}, {}, {}, {}, {}, {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i, j, k), {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i, j, k, l), {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {},
                {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i, j, k, l, m), {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {},
                {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i, j, k, l, m, n), {}, {}, {}, {}, {}, {}, {}, {}, {}, {},
                {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i, j, k, l, m, n, o), {}, {}, {}, {}, {}, {}, {}, {}, {},
                {}, {}, {}, {}, {}, {})
  FEWEST_FIELDS((a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p), {}, {}, {}, {}, {}, {}, {}, {},
                {}, {}, {}, {}, {}, {}, {}, {})
  else {
    return Opaque{};
  }
}

#undef FEWEST_FIELDS
#undef FEWEST_LIST

template <class... T>
struct TypeList {};

struct ListTypes {
  template <class... Field>
  TypeList<std::remove_cv_t<Field>...> operator()(const Field&... /*fields*/) const {
    return {};
  }
};

template <class T>
using FieldTypes = decltype(detail::visit_fields(std::declval<const T&>(), ListTypes{}));

template <class T>
concept HasFields = !std::same_as<FieldTypes<T>, Opaque>;

/// A user's range counts as its elements if it has an `==`, which presumably compares those.
template <class T>
concept Sequence = Container<T> || (Range<T> && DeclaresEquality<T>);

template <class T>
using ElementOf = std::remove_cvref_t<decltype(*std::begin(std::declval<const T&>()))>;

template <class T>
auto part_types() {
  if constexpr (Sequence<T>) {
    return TypeList<ElementOf<T>>{};
  } else if constexpr (is_instance<T, std::optional>) {
    return TypeList<typename T::value_type>{};
  } else if constexpr (is_instance<T, std::variant>) {
    return []<class... Choice>(std::variant<Choice...>*) {
      return TypeList<Choice...>{};
    }(static_cast<T*>(nullptr));
  } else {
    return FieldTypes<T>{};
  }
}

template <class T>
using PartTypes = decltype(part_types<T>());

template <class T>
concept HasParts = !std::same_as<PartTypes<T>, Opaque>;

template <HasParts T, class Visit>
void for_each_part(const T& value, const Visit& visit) {
  if constexpr (Sequence<T>) {
    for (const auto& element : value) visit(element);
  } else if constexpr (is_instance<T, std::optional>) {
    if (value) visit(*value);
  } else if constexpr (is_instance<T, std::variant>) {
    std::visit(visit, value);
  } else {
    detail::visit_fields(value, [&](const auto&... field) { (visit(field), ...); });
  }
}

}  // namespace fewest::detail
