// Levels that are played by a PuzzleScript game: its own, or those of any other file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/lower.hpp"
#include "input/scene.hpp"

namespace fewest::input {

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
  std::vector<Warning> warnings;
};

/// Throws InputError, which is NotALevel for a game that has rules alone.
Pack read_game(const Source& source);

/// The levels that `read_levels` finds, played by the rules of `game`. `rules` are the user's for
/// this kind of file, and the game's own names are added after them. `read_levels` is given the
/// same rules with no roles but start, wall and floor. Throws InputError.
Pack play_by_rules(const Source& game, std::vector<Rule>& rules, bool is_text,
                   const std::function<Pack(const std::vector<Rule>&)>& read_levels);

/// What `job()` returns. A GameError is thrown on as an InputError in that file.
auto in_rules_file(const std::string& file, const auto& job) {
  try {
    return job();
  } catch (const game::GameError& error) {
    throw InputError({file, error.line()}, error.message(), {});
  }
}

}  // namespace fewest::input
