// The pouring cycle of two jugs: fill the source when it is empty, empty the target when it is
// full, and otherwise pour from one into the other.
//
// Call the capacities s and t. A pour keeps the total in the two jugs; the move after it adds s or
// takes away t, which is the same modulo s + t. So every two moves add s to the total, modulo
// s + t, and a state on the cycle is its total and whether the pour has been made.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "jugs/puzzle.hpp"
#include "jugs/rules.hpp"

namespace fewest::jugs {

/// Both capacities are positive. The cycle's states have one of the two jugs full or empty, but
/// not both empty or both full; it ends where the source is empty and the target full.
class Cycle {
 public:
  Cycle(std::span<const Amount> capacities, Move pour)
      : pour_(pour), source_(capacities[pour.from]), target_(capacities[pour.to]) {}

  bool contains(std::span<const Amount> held) const;
  Move next_move(std::span<const Amount> held) const;

  /// Makes that many moves, which must not pass the end. Constant time.
  void advance(std::span<Amount> held, std::uint64_t moves) const;
  /// The water poured by those moves. Constant time.
  Water poured(std::span<const Amount> held, std::uint64_t moves) const;

  /// The fewest moves, one at least, from one of its states to another, counted on through the end
  /// as if there were none. Nothing if it is never met. O(log capacity).
  std::optional<std::uint64_t> distance(std::span<const Amount> from,
                                        std::span<const Amount> to) const;

 private:
  struct Phase {
    Amount total;
    bool poured;
  };

  Phase phase_of(std::span<const Amount> held) const;
  Phase after(Phase phase, std::uint64_t moves) const;
  Amount in_source(Phase phase) const;

  Move pour_;
  Amount source_;
  Amount target_;
};

}  // namespace fewest::jugs
