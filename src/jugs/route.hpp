// A route, in a form that stays small when it has 10^18 moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "jugs/puzzle.hpp"
#include "jugs/rules.hpp"

namespace fewest::jugs {

/// One move or, if longer, `length` moves round the pouring cycle (see cycle.hpp) whose pour is
/// `move`.
struct Leg {
  Move move;
  std::uint64_t length = 1;

  bool operator==(const Leg&) const = default;
};

using Route = std::vector<Leg>;

/// Plays a route move by move, in constant memory. `puzzle` and `route` must outlive it.
///
///     for (Playback play(puzzle, solution.route); play.next();) show(play.move(), play.held());
class Playback {
 public:
  Playback(const Puzzle& puzzle, const Route& route)
      : puzzle_(puzzle), route_(route), held_(puzzle.start) {}

  /// Makes the next move. False if there is none.
  bool next();
  /// Passes over that many moves, or all that are left, in constant time for each leg.
  void skip(std::uint64_t moves);

  /// The move that next() made, and the water that it shifted.
  Move move() const { return move_; }
  Amount flow() const { return flow_; }
  /// What the jugs hold now.
  const Amounts& held() const { return held_; }
  std::uint64_t moves_made() const { return moves_made_; }

 private:
  void pass(std::uint64_t moves);

  const Puzzle& puzzle_;
  const Route& route_;
  Amounts held_;
  Move move_;
  Amount flow_ = 0;
  std::uint64_t moves_made_ = 0;
  std::size_t leg_ = 0;
  std::uint64_t moves_into_leg_ = 0;
};

}  // namespace fewest::jugs
