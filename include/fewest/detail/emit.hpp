// The `emit` that `successors` and `predecessors` are given.
#pragma once

#include <concepts>
#include <stdexcept>
#include <type_traits>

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

/// Calls visit(move, next, cost...).
template <class P, class Visit>
struct Emit {
  using State = typename P::State;

  const Visit& visit;

  void operator()(const MoveOf<P>& move, const State& next, const auto&... cost) const {
    visit(move, next, cost...);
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

  /// A start of `1` makes the State an int, whatever the closures take, so nothing may be cut off.
  template <class Next, class... Cost>
    requires(!std::same_as<Next, State> &&
             (std::integral<State> || !std::convertible_to<const Next&, State>))
  void operator()(const Next& next, const Cost&... cost) const {
    if constexpr (std::integral<State> && std::integral<Next> &&
                  (sizeof...(Cost) == 0 || !std::same_as<Next, char>)) {
      const auto narrowed = static_cast<State>(next);
      if (static_cast<Next>(narrowed) != next) {
        throw std::out_of_range("fewest: a successor does not fit the type of the start");
      }
      (*this)(narrowed, cost...);
    } else {
      reject_undeclared_move<P>();
    }
  }
};

}  // namespace fewest::detail
