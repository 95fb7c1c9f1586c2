// Asks a problem for its starts, moves, costs and estimates, in whichever form it gives them.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>

#include "fewest/detail/costs.hpp"
#include "fewest/problem.hpp"

namespace fewest::detail {

template <class P, class Visit>
void for_each_start(const P& problem, const Visit& visit) {
  EmitStart<typename P::State, Visit> emit{visit};
  if constexpr (HasStarts<P>) {
    problem.starts(emit);
  } else {
    emit(problem.start());
  }
}

/// Calls visit(move, next, cost...).
template <class P, class Visit>
void emit_successors(const P& problem, const typename P::State& state, const Visit& visit) {
  Emit<P, Visit> emit{visit};
  if constexpr (EmitsSuccessors<P>) {
    problem.successors(state, emit);
  } else {
    for (const auto& successor : problem.successors(state)) {
      using Successor = std::remove_cvref_t<decltype(successor)>;
      if constexpr (requires { std::tuple_size<Successor>::value; } &&
                    (HasMove<P> || !std::convertible_to<Successor, typename P::State>)) {
        std::apply(emit, successor);
      } else {
        emit(successor);
      }
    }
  }
}

template <class P, class Visit>
struct WithoutCost {
  using State = typename P::State;

  const Visit& visit;
  std::uint64_t& work;

  template <class... Cost>
  void operator()(const MoveOf<P>& move, const State& next, const Cost&... /*cost*/) const {
    // Two numbers, in a search that has no use for a cost, are more likely a move and a state.
    if constexpr (sizeof...(Cost) != 0 && !HasMove<P> && std::is_arithmetic_v<State>) {
      reject_undeclared_move<P>();
    }
    ++work;
    visit(move, next);
  }
};

/// Calls visit(move, next), whether or not the problem emits costs. Returns the work that this was:
/// one for the state and one for each move.
template <class P, class Visit>
std::uint64_t for_each_move(const P& problem, const typename P::State& state, const Visit& visit) {
  std::uint64_t work = 1;
  detail::emit_successors(problem, state, WithoutCost<P, Visit>{visit, work});
  return work;
}

struct CostMember {
  int cost;
};

/// Here `cost` is ambiguous exactly if P has a member of that name, even a template or overloads.
template <class P>
struct WithCostMember : P, CostMember {};

template <class P>
concept NamesCost =
    requires { &P::cost; } || (!std::is_final_v<P> && !requires { &WithCostMember<P>::cost; });

/// A table of that name, say, and not something to call.
template <class P>
concept CostIsData = requires(const P& problem) { sizeof(problem.cost); } &&
                     !requires { &decltype(P::cost)::operator(); };

template <class P, class Cost>
CostOf<P> cost_of(const P& /*problem*/, const typename P::State& /*state*/,
                  const MoveOf<P>& /*move*/, const typename P::State& /*next*/,
                  const Cost& emitted) {
  return detail::as_cost_of<P>(emitted);
}

template <class P>
CostOf<P> cost_of(const P& problem, const typename P::State& state, const MoveOf<P>& move,
                  const typename P::State& next) {
  if constexpr (!Weighted<P>) {
    static_assert(
        !NamesCost<P> || CostIsData<P>,
        "fewest: write `cost(State, Move) const`; without a Move, it takes the next State");
    return detail::as_cost_of<P>(1);
  } else if constexpr (HasMove<P>) {
    return detail::as_cost_of<P>(problem.cost(state, move));
  } else {
    return detail::as_cost_of<P>(problem.cost(state, next));
  }
}

template <class P, class Visit>
struct WithCost {
  const P& problem;
  const typename P::State& state;
  const Visit& visit;
  std::uint64_t& work;

  void operator()(const MoveOf<P>& move, const typename P::State& next, const auto&... cost) const {
    ++work;
    visit(move, next, detail::cost_of(problem, state, move, next, cost...));
  }
};

/// Calls visit(move, next, cost), and returns the work as `for_each_move` does.
template <class P, class Visit>
std::uint64_t for_each_weighted_move(const P& problem, const typename P::State& state,
                                     const Visit& visit) {
  std::uint64_t work = 1;
  detail::emit_successors(problem, state, WithCost<P, Visit>{problem, state, visit, work});
  return work;
}

/// The heuristic's value in its own type, or nothing for a dead end.
template <class P>
auto estimate_of(const P& problem, const typename P::State& state) {
  return std::optional(problem.heuristic(state));
}

/// With a heuristic that never overestimates, no bound that a search proves is above a solution.
inline void check_heuristic(std::uint64_t lower_bound, std::uint64_t cost) {
  if (lower_bound <= cost) return;
  throw std::logic_error("fewest: the heuristic overestimates: by it no path costs less than " +
                         std::to_string(lower_bound) + ", but one costs " + std::to_string(cost));
}

}  // namespace fewest::detail
