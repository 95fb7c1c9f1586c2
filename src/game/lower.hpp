// The second phase: a Source to plain rules, and a level to a board.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "game/rules.hpp"
#include "game/source.hpp"

namespace fewest::game {

struct Game : Source {
  Rules lowered;

  /// What stands for the object within its layer.
  Value value_of(ObjectId object) const;
};

/// Throws GameError.
Game lower(Source source);

/// Parses and lowers.
Game compile(std::string_view text);

struct Board {
  std::size_t width = 0;
  std::size_t height = 0;
  /// Row after row, from the top. A cell has at most one object of each layer.
  std::vector<std::vector<ObjectId>> cells;

  bool operator==(const Board&) const = default;
};

/// Throws GameError, at that line, if a board of so many cells is past the limits.
void check_size(const Game& game, std::size_t cells, Line line);

/// The level as it is drawn, before the background is filled in and any rule runs.
Board board_of(const Game& game, const Level& level);

}  // namespace fewest::game
