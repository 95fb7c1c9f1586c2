// Which character stands for what in a text grid.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "input/legend/rule.hpp"
#include "input/text_grid.hpp"
#include "messages/message.hpp"

namespace fewest::input {

/// As --as writes it: "S", "space", "empty".
std::string character_name(char32_t character);

/// The same for a character or a word.
std::string tile_name(const WrittenCell& tile);

/// "as in --as 'S=start'", quoted for a shell.
Message as_in(const std::string& rule);

/// A rule that no user wrote. Its keys and doors are named by their letters, unless `name` is
/// given.
Rule character_rule(std::u32string characters, Role role, std::string name = "");

/// . # 0 @ 1, a-z, A-Z, 2-9, and the glyphs of a crate and of the tiles that take no parameter.
const std::vector<Rule>& standard_rules();

/// The first rule for each character, of those that hold in every cell.
class Notation {
 public:
  /// `rules` must outlive it.
  explicit Notation(const std::vector<Rule>& rules);

  /// Null where there is none.
  const Rule* rule_for(char32_t character) const { return rule_for(WrittenCell{character}); }
  const Rule* rule_for(const WrittenCell& tile) const {
    return tile.character < ascii_.size() ? ascii_[tile.character] : search(tile);
  }
  bool has_role(char32_t character) const { return rule_for(character) != nullptr; }
  /// Whether that is one of its roles.
  bool gives(const WrittenCell& tile, Role role) const;
  bool gives(char32_t character, Role role) const { return gives(WrittenCell{character}, role); }
  /// Whether it has a role that the user did not give it.
  bool is_standard(char32_t character) const;
  /// Whether it is plain floor or wall.
  bool is_terrain(char32_t character) const;

  /// Whether some word has a role.
  bool has_words() const { return has_words_; }

  /// Whether it parts cells: a comma, a semicolon or a tab, unless that has a role.
  bool is_delimiter(char32_t character) const {
    if (delimiter_) return character == *delimiter_;
    return (character == ',' || character == ';' || character == '\t') && !has_role(character);
  }
  /// For a file that says which it uses.
  void set_delimiter(char32_t character) { delimiter_ = character; }
  /// For a grid in which spaces only part the cells.
  void forget_space() { ascii_[' '] = nullptr; }

 private:
  const Rule* search(const WrittenCell& tile) const;

  const std::vector<Rule>& rules_;
  std::array<const Rule*, 0x80> ascii_{};
  std::optional<char32_t> delimiter_;
  bool has_words_ = false;
};

}  // namespace fewest::input
