// Plays given inputs by all the rules, decoration too. No route is shown before it has come here.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "game/step.hpp"

namespace fewest::game {

using Route = std::vector<Input>;

/// "RRUX".
std::string letters_of(const Route& route);

struct Play {
  /// How many of the inputs it took. A play ends at a win, and at a move that never settles.
  std::size_t played = 0;
  MoveEnd end = MoveEnd::settled;
  Board board;
  /// By Source::rules: whether it fired, at the start or in a move.
  std::vector<bool> fired;
};

/// `watch` sees the start, and then each move. Throws GameError.
Play replay(const Game& game, const Board& board, const Route& route,
            const std::function<void(const Stepper&)>& watch = {});

/// Whether the route wins, and with its last move.
bool wins(const Game& game, const Board& board, const Route& route);

/// Throws GameError if a random rule fired in the play and chance bears on the level. The play
/// could then have gone another way.
void refuse_chance(const Game& game, const Board& board, const Play& play);

}  // namespace fewest::game
