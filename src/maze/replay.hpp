// Walks a route by the rules, and says what happened on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maze/level.hpp"
#include "maze/route.hpp"

namespace fewest::maze {

/// Moves of one walker, up to a key that is picked up, a change of walker or the route's end.
struct Leg {
  std::uint8_t walker = 0;
  /// U, D, L and R.
  std::string moves;
  /// Where the walker stands before the first move, and after each one.
  std::vector<Cell> cells;
  /// The door cells at which a lock was passed for the first time.
  std::vector<Cell> doors;
  /// What the last move picked up, and from which cell: for a button, not the walker's own.
  std::optional<KeyId> key;
  Cell key_cell = 0;
};

struct Replay {
  std::vector<Leg> legs;
  /// False if a move broke the rules or came after the win; the legs end before it.
  bool legal = true;
  bool wins = false;
};

Replay replay(const Level& level, const Route& route);

}  // namespace fewest::maze
