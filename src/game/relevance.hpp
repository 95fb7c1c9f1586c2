// Which of a game's rules and objects bear on winning one level, in the terms of its source.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/analyse.hpp"

namespace fewest::game {

struct Relevance {
  /// Ascending.
  enum class Part : std::uint8_t { none, decoration, bearing };

  /// By Source::rules. One that has no part can never fire.
  std::vector<Part> rules;
  /// By ObjectId: the first object that a win cannot tell from it. Nothing for decoration, which a
  /// win cannot tell from an empty place.
  std::vector<std::optional<ObjectId>> stands_for;
  /// Why the level has no fewest moves, if chance bears on it. Nothing is then taken for
  /// decoration.
  std::optional<GameError> refusal;
};

Relevance relevance_of(const Game& game, const Board& board, const Heartbeat& heartbeat = {});

}  // namespace fewest::game
