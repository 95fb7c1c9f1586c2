// What a puzzle tells the general search about itself. The members are virtual, so that the
// engine's searches are compiled once for all puzzles.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "fewest/result.hpp"

namespace fewest::search {

/// All states of a space have the same number of words, and are equal when their words are.
using State = std::vector<std::uint64_t>;
/// A space's own name for a move.
using Label = std::uint32_t;
/// A number of the player's moves.
using Length = std::uint32_t;
/// The moves from the start, each with the state after it.
using Path = fewest::Path<State, Label>;

/// A member gives the same answers, in the same order, whenever it is asked. It may throw
/// LimitReached.
class Space {
 public:
  /// These choose the searches. Without macro moves and a bound, the proof is breadth-first and
  /// runs on Options::threads, which then call `successors` and `is_goal` side by side.
  struct Features {
    /// Some move has a length other than 1.
    bool has_macro_moves = false;
    /// `lower_bound` is worth asking of every state. If it only knows dead states, leave this false
    /// and keep them out of the successors.
    bool has_bound = false;
    /// `guess` is worth following.
    bool has_guess = false;
    /// `guess` says so little that states which are new are worth more than it is.
    bool needs_novelty = false;
  };

  /// It copies the state, so a scratch vector will do.
  using Emit = std::function<void(Label move, const State& next, Length length)>;

  Space() = default;
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  virtual ~Space() = default;

  virtual Features features() const = 0;
  virtual State start() const = 0;
  virtual bool is_goal(const State& state) const = 0;
  /// It may leave out moves as long as a shortest win from every state remains.
  virtual void successors(const State& state, const Emit& emit) const = 0;

  /// No win from the state is shorter. Nothing where it is proved that there is none. It need not
  /// be consistent.
  virtual std::optional<Length> lower_bound(const State& /*state*/) const { return 0; }
  /// The lower, the nearer a win seems, on any scale. Nothing only where it is proved that there is
  /// none.
  virtual std::optional<Length> guess(const State& state) const { return lower_bound(state); }
};

/// A space as a problem for the engine, with `lower_bound` or `guess` as its heuristic.
struct SpaceProblem {
  using State = search::State;
  using Move = Label;

  State start() const { return space->start(); }
  bool is_goal(const State& state) const { return space->is_goal(state); }
  void successors(const State& state, auto&& emit) const {
    space->successors(
        state, [&emit](Label move, const State& next, Length length) { emit(move, next, length); });
  }
  std::optional<Length> heuristic(const State& state) const { return (space->*estimate)(state); }

  const Space* space;
  std::optional<Length> (Space::*estimate)(const State&) const = &Space::lower_bound;
};

}  // namespace fewest::search
