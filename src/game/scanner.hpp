// The characters of a PuzzleScript file, line by line, in lower case and without its comments.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "game/error.hpp"

namespace fewest::game {

/// The form in which names are compared. It knows the cases of the Latin, Greek, Cyrillic and
/// Armenian scripts.
std::string folded(std::string_view text);

/// A letter or a digit of any script, or an underscore.
bool is_name_character(char32_t character);

/// A comment begins only where a token could, so the reader of each section says where its tokens
/// end, and calls at_token() between them.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : unread_(text) {}

  /// False at the end of the file.
  bool next_line();
  Line line() const { return line_; }

  /// Passes over blanks and comments. False at the end of the line.
  bool at_token();
  /// Whether at_token() has passed over a comment, or the end of one, on this line.
  bool follows_comment() const { return follows_comment_; }
  /// For a line with no token: whether it ends an object or a level. A comment does not, unless a
  /// blank comes after it.
  bool is_separator() const;

  /// The next character, or 0 at the end of the line.
  char32_t peek() const { return at_ < characters_.size() ? characters_[at_] : 0; }
  /// The rest of the line, comments and all.
  std::u32string_view rest() const { return std::u32string_view(characters_).substr(at_); }
  void skip(std::size_t count) { at_ += count; }
  void skip_line() { at_ = characters_.size(); }

  /// Moves past the ASCII `prefix` if it comes next.
  bool take(std::string_view prefix);
  /// The same, unless it is only the start of a longer name.
  bool take_word(std::string_view word);
  std::string take_name() { return take_while(is_name_character); }
  /// Up to a blank, or to one of the `stops`.
  std::string take_until(std::u32string_view stops);
  std::string take_while(bool (*belongs)(char32_t));
  /// What comes before the next comment, in its own case and without blanks at its end.
  std::string text_before_comment() const;
  void skip_to_comment();
  bool has_comment_ahead() const { return rest().find('(') != std::u32string_view::npos; }
  /// A name that stands on this line, in the case in which it first does.
  std::string spelling_of(std::string_view name) const;

  [[noreturn]] void fail(Message message) const { throw GameError(line_, std::move(message)); }

 private:
  std::string take_count(std::size_t count);

  std::string_view unread_;
  Line line_ = 0;
  std::u32string written_;
  std::u32string characters_;
  std::size_t at_ = 0;
  std::size_t comment_depth_ = 0;
  bool follows_comment_ = false;
};

}  // namespace fewest::game
