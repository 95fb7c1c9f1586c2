// What a problem is: a struct with these members, all const. Each optional group unlocks something.
//
//   using State, using Move
//   State start()                  or, for several, starts(emit), which calls emit(state)
//   bool is_goal(State)            not needed by explore
//   void successors(State, emit)   calls emit(move, next), or emit(move, next, cost)
//
//   Ranked       rank_count(), rank(State)    a bit a state instead of a hash table
//   Enumerable   unrank(index)                explore keeps no list of states
//   Hashed       hash(State), or std::hash    for a State that is not made of integers
//   Reversible   goals(emit), predecessors(State, emit)      bidirectional_bfs
//   Weighted     cost(State, Move)            where emit gives no cost; with neither, it is 1
//   Guided       heuristic(State)             astar; an empty std::optional is a dead end
//
// A member must give the same answers, in the same order, whenever it is asked.
#pragma once

#include <concepts>
#include <cstdint>

namespace fewest {
namespace detail {

template <class>
inline constexpr bool never = false;

template <class P>
void reject_lone_state() {
  static_assert(never<P>, "fewest: call emit(move, next), with the move first");
}

/// The `emit` of `successors` and `predecessors`. It calls visit(move, next, cost...).
template <class P, class Visit>
struct EmitMove {
  Visit& visit;

  void operator()(const typename P::Move& move, const typename P::State& next,
                  const auto&... cost) const {
    visit(move, next, cost...);
  }

  void operator()(const typename P::State& /*next*/) const { reject_lone_state<P>(); }
};

/// Stand for the engine's `emit` in the concepts.
struct Ignore {
  void operator()(const auto&... /*arguments*/) const {}
};

template <class P>
struct IgnoreState {
  void operator()(const typename P::State& /*state*/) const {}
};

template <class P>
concept NamesTypes = requires {
  typename P::State;
  typename P::Move;
};

template <class P>
concept HasOneStart = requires(const P& problem) {
  { problem.start() } -> std::convertible_to<typename P::State>;
};

template <class P>
concept HasStarts = requires(const P& problem) { problem.starts(IgnoreState<P>{}); };

template <class P>
concept HasSuccessors = requires(const P& problem, const typename P::State& state, Ignore ignore) {
  problem.successors(state, EmitMove<P, Ignore>{ignore});
};

}  // namespace detail

/// Enough to explore.
template <class P>
concept Space = detail::NamesTypes<P> && std::semiregular<typename P::State> &&
                (detail::HasOneStart<P> || detail::HasStarts<P>) && detail::HasSuccessors<P>;

/// Enough to search.
template <class P>
concept Problem = Space<P> && requires(const P& problem, const typename P::State& state) {
  { problem.is_goal(state) } -> std::convertible_to<bool>;
};

/// `rank` gives each state a number of its own, below `rank_count()`.
template <class P>
concept Ranked = requires(const P& problem, const typename P::State& state) {
  { problem.rank_count() } -> std::integral;
  { problem.rank(state) } -> std::integral;
};

/// `unrank` undoes `rank`. It is asked only for the ranks of states that were reached.
template <class P>
concept Enumerable = Ranked<P> && requires(const P& problem, std::uint64_t rank) {
  { problem.unrank(rank) } -> std::convertible_to<typename P::State>;
};

template <class P>
concept Hashed = requires(const P& problem, const typename P::State& state) {
  { problem.hash(state) } -> std::integral;
};

/// `goals` calls emit(state) for every goal. `predecessors` calls emit(move, previous) for every
/// move that leads to the state.
template <class P>
concept Reversible =
    requires(const P& problem, const typename P::State& state, detail::Ignore ignore) {
      problem.goals(detail::IgnoreState<P>{});
      problem.predecessors(state, detail::EmitMove<P, detail::Ignore>{ignore});
    };

template <class P>
concept Weighted = requires(const P& problem, const typename P::State& state,
                            const typename P::Move& move) { problem.cost(state, move); };

/// `heuristic` is never more than the cheapest way from the state to a goal.
template <class P>
concept Guided =
    requires(const P& problem, const typename P::State& state) { problem.heuristic(state); };

namespace detail {

template <class P, class Visit>
void for_each_start(const P& problem, Visit&& visit) {
  if constexpr (HasStarts<P>) {
    problem.starts([&](const typename P::State& state) { visit(state); });
  } else {
    visit(problem.start());
  }
}

/// Calls visit(move, next), whether or not the problem emits costs.
template <class P, class Visit>
void for_each_move(const P& problem, const typename P::State& state, Visit&& visit) {
  const auto drop_cost = [&](const auto& move, const auto& next, const auto&... /*cost*/) {
    visit(move, next);
  };
  problem.successors(state, EmitMove<P, decltype(drop_cost)>{drop_cost});
}

template <class Cost>
std::uint64_t as_cost(Cost cost) {
  static_assert(std::unsigned_integral<Cost> && sizeof(Cost) <= sizeof(std::uint64_t),
                "fewest: a cost or heuristic must be an unsigned integer, such as 1u");
  return static_cast<std::uint64_t>(cost);
}

/// Calls visit(move, next, cost).
template <class P, class Visit>
void for_each_priced_move(const P& problem, const typename P::State& state, Visit&& visit) {
  const auto price = [&](const auto& move, const auto& next, const auto&... cost) {
    if constexpr (sizeof...(cost) != 0) {
      visit(move, next, detail::as_cost(cost...));
    } else if constexpr (Weighted<P>) {
      visit(move, next, detail::as_cost(problem.cost(state, move)));
    } else {
      visit(move, next, std::uint64_t{1});
    }
  };
  problem.successors(state, EmitMove<P, decltype(price)>{price});
}

}  // namespace detail
}  // namespace fewest
