// The fewest inputs that win a level, and how many routes take no more.
#pragma once

#include "game/replay.hpp"
#include "search/incumbent.hpp"
#include "search/questions.hpp"

namespace fewest::game {

struct Solution : search::Solution<Input> {
  /// The replay of its best win. It has no moments if no win is known.
  Play play;
};

/// It always has its route, or at a limit its best one, and that has been replayed. Throws
/// GameError if chance or real time bears on the level.
Solution solve(const Game& game, const Board& board, Options options = {});

/// Counts the distinct sequences of the fewest inputs, exactly. Throws GameError.
search::RouteCount count_routes(const Game& game, const Board& board, Options options = {});

}  // namespace fewest::game
