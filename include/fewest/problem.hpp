// What a problem is: a struct with these members, all const. Each optional group unlocks something.
//
//   using State, and perhaps using Move
//   State start()                  or, for several, starts(emit), which calls emit(state)
//   bool is_goal(State)            not needed by explore and distances
//   void successors(State, emit)   calls emit([move,] next [, cost]); or successors(State) returns
//                                  a container of the same
//
//   Keyed        key(State)                   states are the same when their keys are
//   Ranked       rank_count(), rank(State)    a few bits a state instead of a hash table
//   Enumerable   unrank(index)                explore keeps no list of states
//   Hashed       hash(State), or std::hash    a hash that agrees with the State's own ==
//   Reversible   goals(emit), predecessors(State, emit)      bidirectional_bfs
//   Weighted     cost(State, Move)            where emit gives no cost; with neither, it is 1
//   Guided       heuristic(State)             astar; an empty std::optional is a dead end
//
// A member must give the same answers, in the same order, whenever it is asked.
#pragma once

#include "fewest/detail/language.hpp"

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "fewest/detail/emit.hpp"

namespace fewest {
namespace detail {

/// Stand for the engine's `emit` in the concepts.
struct Ignore {
  void operator()(const auto&... /*arguments*/) const {}
};

template <class P>
struct IgnoreState {
  void operator()(const typename P::State& /*state*/) const {}
};

template <class P>
concept NamesState = requires { typename P::State; };

template <class P>
concept HasOneStart = requires(const P& problem) {
  { problem.start() } -> std::convertible_to<typename P::State>;
};

template <class P>
concept HasStarts = requires(const P& problem, IgnoreState<P> emit) { problem.starts(emit); };

template <class P>
concept EmitsSuccessors = requires(const P& problem, const typename P::State& state,
                                   Emit<P, Ignore> emit) { problem.successors(state, emit); };

template <class P>
concept HasSuccessors =
    EmitsSuccessors<P> || requires(const P& problem, const typename P::State& state) {
      problem.successors(state).begin();
    };

}  // namespace detail

/// Enough to explore.
template <class P>
concept Space = detail::NamesState<P> && std::semiregular<typename P::State> &&
                (detail::HasOneStart<P> || detail::HasStarts<P>) && detail::HasSuccessors<P>;

/// Enough to search.
template <class P>
concept Problem = Space<P> && requires(const P& problem, const typename P::State& state) {
  { problem.is_goal(state) } -> std::convertible_to<bool>;
};

/// `key` returns what tells states apart, and the engine compares and hashes that alone.
template <class P>
concept Keyed = requires(const P& problem, const typename P::State& state) { problem.key(state); };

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

/// `goals` calls emit(state) for every goal. `predecessors` calls emit([move,] previous) for every
/// move that leads to the state.
template <class P>
concept Reversible =
    requires(const P& problem, const typename P::State& state, detail::IgnoreState<P> emit_goal,
             detail::Emit<P, detail::Ignore> emit) {
      problem.goals(emit_goal);
      problem.predecessors(state, emit);
    };

/// Without a Move, the second argument of `cost` is the next state.
template <class P>
concept Weighted =
    requires(const P& problem, const typename P::State& state,
             const std::conditional_t<detail::HasMove<P>, MoveOf<P>, typename P::State>& move) {
      problem.cost(state, move);
    };

/// `heuristic` is never more than the cheapest way from the state to a goal.
template <class P>
concept Guided =
    requires(const P& problem, const typename P::State& state) { problem.heuristic(state); };

/// Several starts, in the place of one: `bfs(Starts{a, b}, ...)` or `bfs(Starts(container), ...)`.
template <class State>
struct Starts {
  Starts(std::initializer_list<State> list) : states(list) {}
  explicit Starts(const auto& container) : states(std::begin(container), std::end(container)) {}

  std::vector<State> states;
};

template <class Container>
Starts(const Container&)
    -> Starts<std::iter_value_t<decltype(std::begin(std::declval<const Container&>()))>>;

namespace detail {

struct Absent {};

template <class Start>
struct StartType {
  /// Text in quotes would be told apart by its address.
  using State = std::conditional_t<std::is_same_v<Start, const char*>, std::string, Start>;
  using Held = State;
};

template <class Start>
struct StartType<Starts<Start>> {
  using State = typename StartType<Start>::State;
  using Held = Starts<Start>;
};

/// The closures are called as if they were member functions.
template <class Start, class Label, class Successors, class IsGoal, class Heuristic,
          class Key = Absent>
struct ClosureProblem {
  using State = typename StartType<Start>::State;
  using Move = Label;

  typename StartType<Start>::Held first;
  mutable Successors successors;
  mutable IsGoal is_goal;
  mutable Heuristic heuristic;
  mutable Key key{};

  /// The same problem, in which states are the same when `key_of(state)` is.
  template <class KeyOf>
  ClosureProblem<Start, Label, Successors, IsGoal, Heuristic, KeyOf> with_key(KeyOf key_of) const {
    return {first, successors, is_goal, heuristic, std::move(key_of)};
  }

  void starts(auto&& emit) const {
    if constexpr (std::is_same_v<decltype(first), State>) {
      emit(first);
    } else {
      for (const auto& state : first.states) emit(state);
    }
  }
};

}  // namespace detail

/// A problem made of closures, which any search takes. To emit moves, name their type:
/// `make_problem<char>(...)`.
template <class Move = NoMove, class Start, class Successors, class IsGoal = detail::Absent,
          class Heuristic = detail::Absent>
detail::ClosureProblem<Start, Move, Successors, IsGoal, Heuristic> make_problem(
    Start start, Successors successors, IsGoal is_goal = {}, Heuristic heuristic = {}) {
  return {std::move(start), std::move(successors), std::move(is_goal), std::move(heuristic)};
}

}  // namespace fewest
