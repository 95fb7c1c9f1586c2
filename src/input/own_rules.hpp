// Plays the levels of any file by the rules of a PuzzleScript game.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "input/game_level.hpp"
#include "input/scene.hpp"

namespace fewest::input {

class OwnRules {
 public:
  /// `written` are the user's rules for this kind of file. They come before the names of the game's
  /// objects and its LEGEND. Throws InputError.
  OwnRules(const Source& game, std::vector<Rule> written, bool is_text);

  const std::vector<Rule>& rules() const { return rules_; }
  /// The same rules, with no roles but start, wall and floor. A reader finds levels by them.
  const std::vector<Rule>& outline() const { return outline_; }

  /// Its name is left to the caller. Throws InputError.
  GameLevel level_of(Scene scene) const;

 private:
  std::string file_;
  std::shared_ptr<const game::Game> game_;
  std::vector<Rule> rules_, outline_;
  /// What each rule puts into a cell.
  std::vector<std::vector<game::ObjectId>> objects_;
};

}  // namespace fewest::input
