// The `emit` that `successors` and `predecessors` are given.
#pragma once

#include <concepts>
#include <stdexcept>
#include <tuple>
#include <type_traits>

#include "fewest/detail/parts.hpp"
#include "fewest/result.hpp"

namespace fewest::detail {

template <class>
inline constexpr bool always_false = false;

template <class P>
concept HasMove = !std::same_as<MoveOf<P>, NoMove>;

// Each mistake has a function of its own, so that it is reported once however often it is made.

template <class P>
void reject_missing_move() {
  static_assert(always_false<P>, "fewest: call emit(move, next), with the move first");
}

template <class P>
void reject_undeclared_move() {
  static_assert(always_false<P>,
                "fewest: call emit(next), or emit(next, cost) in a search by cost. To emit(move, "
                "next), write `using Move = ...`, or give closures to make_problem<Move>");
}

/// Makes sure that nothing is lost when `given` is turned into `kept`.
template <class Kept, class Given>
void check_conversion([[maybe_unused]] const Kept& kept, [[maybe_unused]] const Given& given) {
  if constexpr (std::integral<Kept> && std::is_arithmetic_v<Given>) {
    if (static_cast<Given>(kept) != given) {
      throw std::out_of_range("fewest: a successor does not fit the type of the start");
    }
  } else if constexpr (Tuple<Kept> && Tuple<Given>) {
    detail::visit_fields(kept, [&](const auto&... to) {
      detail::visit_fields(given,
                           [&](const auto&... from) { (detail::check_conversion(to, from), ...); });
    });
  } else {
    static_assert(!View<Kept> || !HeapContainer<Given>,
                  "fewest: a State that is a view would dangle; start from a std::string or a "
                  "container, or emit a view of what outlives the search");
  }
}

/// A start of `1` makes the State an int, whatever the closures take, so conversions are checked.
template <class Given, class State>
concept ConvertsTo = !std::same_as<Given, State> && std::convertible_to<const Given&, State>;

template <class State, class Given>
State as_state(const Given& given) {
  auto state = static_cast<State>(given);
  detail::check_conversion(state, given);
  return state;
}

/// Calls visit(state).
template <class State, class Visit>
struct EmitStart {
  const Visit& visit;

  void operator()(const State& state) const { visit(state); }
  void operator()(const ConvertsTo<State> auto& state) const {
    visit(detail::as_state<State>(state));
  }
};

/// Calls visit(move, next, cost...).
template <class P, class Visit>
struct Emit {
  using State = typename P::State;

  const Visit& visit;

  void operator()(const MoveOf<P>& move, const State& next, const auto&... cost) const {
    visit(move, next, cost...);
  }

  void operator()(const MoveOf<P>& move, const ConvertsTo<State> auto& next,
                  const auto&... cost) const {
    visit(move, detail::as_state<State>(next), cost...);
  }

  void operator()(const State& /*next*/) const { reject_missing_move<P>(); }
};

template <class P, class Visit>
  requires(!HasMove<P>)
struct Emit<P, Visit> {
  using State = typename P::State;

  const Visit& visit;

  template <class... Cost>
  void operator()(const State& next, const Cost&... cost) const {
    if constexpr (sizeof...(Cost) <= 1 &&
                  (HasTwoPartCost<P> || (std::is_arithmetic_v<Cost> && ...))) {
      visit(NoMove{}, next, cost...);
    } else {
      reject_undeclared_move<P>();
    }
  }

  /// Where the State is a number, a char before another number is more likely a move.
  template <class Next, class... Cost>
    requires(!std::same_as<Next, State>)
  void operator()(const Next& next, const Cost&... cost) const {
    if constexpr (ConvertsTo<Next, State> &&
                  (!std::integral<State> ||
                   (std::integral<Next> && (sizeof...(Cost) == 0 || !std::same_as<Next, char>)))) {
      (*this)(detail::as_state<State>(next), cost...);
    } else {
      reject_undeclared_move<P>();
    }
  }
};

}  // namespace fewest::detail
