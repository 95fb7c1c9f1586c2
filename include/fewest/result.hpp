// What a search gives back.
#pragma once

#include "fewest/detail/language.hpp"

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "fewest/options.hpp"

namespace fewest {

/// The Move of a problem that names none.
struct NoMove {
  bool operator==(const NoMove&) const = default;
};

namespace detail {

template <class P>
struct MoveType {
  using type = NoMove;
};

template <class P>
  requires requires { typename P::Move; }
struct MoveType<P> {
  using type = typename P::Move;
};

template <class P>
concept HasTwoPartCost = requires { typename P::Cost::second_type; };

}  // namespace detail

template <class P>
using MoveOf = typename detail::MoveType<P>::type;

/// A move, and the state after it.
template <class State, class Move>
struct Step {
  Move move;
  State state;
};

template <class State, class Move>
using Path = std::vector<Step<State, Move>>;

/// What every search for a goal finds out.
struct Summary {
  Outcome outcome = Outcome::unsolvable;
  Stop stop = Stop::none;
  /// The number of moves, when solved.
  std::uint64_t length = 0;
  /// Their total cost, when solved. The breadth-first searches count 1 for each move.
  std::uint64_t cost = 0;
  /// No solution costs less. It is `cost` when solved.
  std::uint64_t lower_bound = 0;
  /// The distinct states that were found; by bidirectional_bfs, those of each side added up.
  /// ida_star counts a state each time that it comes to it.
  std::uint64_t states = 0;

  bool solved() const { return outcome == Outcome::solved; }
};

template <class State, class Move>
struct Result : Summary {
  /// Where `path` begins. Set when solved with Options::keep_path.
  std::optional<State> start;
  /// The goal that was reached. Set when solved, but bidirectional_bfs needs Options::keep_path.
  std::optional<State> goal;
  /// A step for each move made, when solved with Options::keep_path.
  Path<State, Move> path;
};

/// For a problem whose Cost is a pair. `cost` and `lower_bound` speak of the first part, and are
/// 2^64 - 2 where it is more.
template <class State, class Move, class Cost>
struct TwoPartResult : Result<State, Move> {
  /// The totals of both parts, when a search by cost has solved it.
  Cost costs{};
};

namespace detail {

/// It is still a type for a problem that check_problem.hpp will refuse.
template <class P>
auto result_type() {
  if constexpr (!requires { typename P::State; }) {
    return std::type_identity<Result<int, int>>{};
  } else if constexpr (HasTwoPartCost<P>) {
    return std::type_identity<TwoPartResult<typename P::State, MoveOf<P>, typename P::Cost>>{};
  } else {
    return std::type_identity<Result<typename P::State, MoveOf<P>>>{};
  }
}

}  // namespace detail

template <class P>
using ResultOf = typename decltype(detail::result_type<P>())::type;

struct Exploration {
  /// `none` when every state was reached.
  Stop stop = Stop::none;
  /// How many states lie at each depth. After a stop, only the layers that were completed.
  std::vector<std::uint64_t> layers;
  /// The sum of `layers`.
  std::uint64_t states = 0;

  void add_layer(std::uint64_t size) {
    layers.push_back(size);
    states += size;
  }

  bool complete() const { return stop == Stop::none; }
  /// The most moves that any counted state needs.
  std::uint64_t depth() const { return layers.empty() ? 0 : layers.size() - 1; }
};

}  // namespace fewest
