// The levels of a PuzzleScript file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/lower.hpp"
#include "input/files.hpp"
#include "input/legend/legend.hpp"

namespace fewest::input {

struct Pack;

/// A board, and the rules that it is played by.
struct GameLevel {
  /// Where the board is drawn.
  Place place;
  /// As --level takes it.
  std::string name;
  game::Board board;
  std::shared_ptr<const game::Game> game;
  std::string rules_file;
  /// The findings that the legend accepts.
  std::vector<Allowance> allowed;
  /// The fewest moves that its file claims for it.
  std::optional<std::uint32_t> par;
};

/// Throws InputError.
std::shared_ptr<const game::Game> compile_game(const Source& source);

/// The level numbered `choice`, or with no choice, all of them. Throws InputError, which is
/// NotALevel for a game that has rules alone.
Pack read_game(const Source& source, std::string_view choice);

/// What `job()` returns. A GameError is thrown on as an InputError in that file.
auto in_rules_file(const std::string& file, const auto& job) {
  try {
    return job();
  } catch (const game::GameError& error) {
    throw InputError({file, error.line()}, error.message(), {});
  }
}

}  // namespace fewest::input
