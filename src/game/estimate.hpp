// How far a board is from a win: a lower bound, a proof that it is dead, and a guess.
//
// Each win condition makes demands on tokens, such as that each target be reached by a crate of its
// own. A token's graph says how many moves that takes at the least. The distances of several tokens
// add up where the rules prove that only so many can be pushed in one move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "game/step.hpp"
#include "game/tokens.hpp"

namespace fewest::game {

/// Any thread may ask it, about the board that a stepper of the same program holds.
class Estimator {
 public:
  Estimator(const std::shared_ptr<const Program>& program, const Heartbeat& heartbeat);

  /// A quick test, which finds only some of what lower_bound() does.
  bool is_dead(const Stepper& board) const;
  /// For a board that is not won. Nothing if it never can be.
  std::optional<std::uint32_t> lower_bound(const Stepper& board) const;
  std::uint32_t guess(const Stepper& board) const;

 private:
  struct Demand {
    enum class Kind : std::uint8_t {
      /// Each sink needs a token of its own.
      cover,
      /// Each token must come to the one sink, which is a set of cells.
      deliver,
      /// Some token must.
      visit
    };

    Kind kind = Kind::cover;
    Tokens tokens;
    PlaneId plane = 0;
    std::size_t sinks = 0;
    /// By cell, and then by sink: in moves, and in steps and jumps of any kind.
    std::vector<Distance> moves;
    std::vector<Distance> steps;
    /// The cells from which some sink can be reached.
    Plane live_cells;
    /// Those of different groups are on different tokens, so their sums add up. None where any
    /// number of its tokens may move at once.
    std::optional<std::size_t> group;
  };

  /// The distances that meet a demand.
  struct Cost {
    std::uint32_t longest = 0;
    std::uint32_t sum = 0;
  };

  class Builder;

  static Cost cost_of(const Demand& demand, const std::vector<Distance>& distances,
                      const Stepper& board);
  std::optional<std::uint32_t> bound_without_restart(const Stepper& board) const;

  std::vector<Demand> demands_;
  /// The most tokens of all the groups that can be pushed in one move.
  std::uint32_t pushes_per_move_ = 1;
  /// No win meets the demands for certain, so they serve the guess alone.
  bool proves_nothing_ = false;
  /// The bound on a win that begins with a restart, where there may be one.
  std::optional<std::uint32_t> restart_bound_;
};

}  // namespace fewest::game
