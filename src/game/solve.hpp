// The fewest inputs that win a level, and how many routes take no more.
#pragma once

#include <string>

#include "game/replay.hpp"
#include "search/incumbent.hpp"

namespace fewest::game {

using Solution = search::Solution<Input>;

/// It always has its route, or at a limit its best one, and that has been replayed. Throws
/// GameError if chance or real time bears on the level.
Solution solve(const Game& game, const Board& board, Options options = {});

struct RouteCount {
  /// `none` if the count is known.
  Stop stop = Stop::none;
  /// In decimal.
  std::string count = "0";
};

/// Counts the distinct sequences of the fewest inputs, exactly. Throws GameError.
RouteCount count_routes(const Game& game, const Board& board, Options options = {});

}  // namespace fewest::game
