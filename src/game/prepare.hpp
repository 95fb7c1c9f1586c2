// From a game and a board to the program that plays it.
#pragma once

#include <cstdint>
#include <memory>

#include "game/lower.hpp"
#include "game/program.hpp"

namespace fewest::game {

enum class Keep : std::uint8_t {
  /// To replay. Chance makes the same draws in every run, and the clock never ticks.
  everything,
  /// To search, with every rule in play. Only a level with chance or real time loses its
  /// decoration.
  rules,
  /// To search fastest: only what bears on a win. The step may throw DecorationBears. A move that
  /// decoration alone keeps from settling is taken to settle, so a win must be replayed.
  bearing
};

/// Throws GameError if the board is past the limits, or, unless everything is kept, if chance bears
/// on winning it. Real time that bears is found by the step.
std::shared_ptr<const Program> prepare(const Game& game, const Board& board, Keep keep,
                                       const Heartbeat& heartbeat = {});

}  // namespace fewest::game
