#include "jugs/route.hpp"

#include <algorithm>

#include "jugs/cycle.hpp"

namespace fewest::jugs {

bool Playback::next() {
  if (leg_ == route_.size()) return false;
  const Leg& leg = route_[leg_];
  move_ = leg.length == 1 ? leg.move : Cycle(puzzle_.capacities, leg.move).next_move(held_);
  flow_ = make_move(puzzle_.capacities, held_, move_);
  pass(1);
  return true;
}

void Playback::skip(std::uint64_t moves) {
  while (moves > 0 && leg_ < route_.size()) {
    const Leg& leg = route_[leg_];
    const std::uint64_t passed = std::min(moves, leg.length - moves_into_leg_);
    if (leg.length == 1) {
      make_move(puzzle_.capacities, held_, leg.move);
    } else {
      Cycle(puzzle_.capacities, leg.move).advance(held_, passed);
    }
    pass(passed);
    moves -= passed;
  }
}

void Playback::pass(std::uint64_t moves) {
  moves_made_ += moves;
  moves_into_leg_ += moves;
  if (moves_into_leg_ < route_[leg_].length) return;
  ++leg_;
  moves_into_leg_ = 0;
}

}  // namespace fewest::jugs
