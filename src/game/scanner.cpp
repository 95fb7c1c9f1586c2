#include "game/scanner.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace fewest::game {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;

  bool contains(char32_t character) const { return character >= first && character <= last; }
};

/// Capitals whose small letters lie `distance` further on. At a distance of 1 the two alternate.
struct Capitals {
  CharacterRange range;
  int distance;
};

constexpr Capitals capitals[] = {
    {{0xC0, 0xD6}, 32},    {{0xD8, 0xDE}, 32},     {{0x100, 0x12E}, 1},    {{0x132, 0x136}, 1},
    {{0x139, 0x147}, 1},   {{0x14A, 0x176}, 1},    {{0x178, 0x178}, -121}, {{0x179, 0x17D}, 1},
    {{0x1A0, 0x1A4}, 1},   {{0x1AF, 0x1AF}, 1},    {{0x1CD, 0x1DB}, 1},    {{0x1DE, 0x1EE}, 1},
    {{0x1F8, 0x21E}, 1},   {{0x222, 0x232}, 1},    {{0x386, 0x386}, 38},   {{0x388, 0x38A}, 37},
    {{0x38C, 0x38C}, 64},  {{0x38E, 0x38F}, 63},   {{0x391, 0x3AB}, 32},   {{0x3D8, 0x3EE}, 1},
    {{0x400, 0x40F}, 80},  {{0x410, 0x42F}, 32},   {{0x460, 0x480}, 1},    {{0x48A, 0x4BE}, 1},
    {{0x4C1, 0x4CD}, 1},   {{0x4D0, 0x52E}, 1},    {{0x531, 0x556}, 48},   {{0x1E00, 0x1E94}, 1},
    {{0x1EA0, 0x1EFE}, 1}, {{0x2160, 0x216F}, 16}, {{0x24B6, 0x24CF}, 26}, {{0xFF21, 0xFF3A}, 32}};

/// The blocks of punctuation and symbols. All else past ASCII counts as a letter.
constexpr CharacterRange symbols[] = {
    {0x80, 0xA9},     {0xAB, 0xB1},     {0xB4, 0xB4},     {0xB6, 0xB8},      {0xBB, 0xBB},
    {0xBF, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},     {0x2000, 0x206F},  {0x20A0, 0x20FF},
    {0x2190, 0x245F}, {0x2500, 0x2775}, {0x2794, 0x2BFF}, {0x3000, 0x3004},  {0x3008, 0x3020},
    {0xFE00, 0xFE6F}, {0xFEFF, 0xFF0F}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FAFF}};

char32_t small_letter(char32_t character) {
  if (character < 0x80) return static_cast<char32_t>(lower_case(static_cast<char>(character)));
  for (const auto& [range, distance] : capitals) {
    if (range.contains(character) && (distance != 1 || (character - range.first) % 2 == 0)) {
      return character + distance;
    }
  }
  return character;
}

std::string encoded(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) text += to_utf8(character);
  return text;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string small;
  for (std::size_t at = 0; at < text.size();)
    small += to_utf8(small_letter(next_character(text, at)));
  return small;
}

bool is_name_character(char32_t character) {
  if (character < 0x80) {
    return is_letter(static_cast<char>(character)) || (character >= '0' && character <= '9') ||
           character == '_';
  }
  return std::ranges::none_of(symbols,
                              [&](CharacterRange range) { return range.contains(character); });
}

bool Scanner::next_line() {
  if (unread_.empty()) return false;
  std::string_view text = unread_.substr(0, unread_.find('\n'));
  unread_.remove_prefix(std::min(text.size() + 1, unread_.size()));
  if (text.ends_with('\r')) text.remove_suffix(1);
  written_.clear();
  for (std::size_t at = 0; at < text.size();) written_ += next_character(text, at);
  characters_ = written_;
  for (char32_t& character : characters_) character = small_letter(character);
  ++line_;
  at_ = 0;
  follows_comment_ = comment_depth_ > 0;
  return true;
}

bool Scanner::at_token() {
  for (; at_ < characters_.size(); ++at_) {
    const char32_t character = characters_[at_];
    if (character == '(') {
      ++comment_depth_;
      follows_comment_ = true;
    } else if (comment_depth_ > 0) {
      comment_depth_ -= character == ')' ? 1 : 0;
    } else if (!is_blank(character)) {
      return true;
    }
  }
  return false;
}

bool Scanner::is_separator() const {
  return comment_depth_ == 0 && (characters_.empty() || is_blank(characters_.back()));
}

bool Scanner::take(std::string_view prefix) {
  if (!std::ranges::equal(rest().substr(0, prefix.size()), prefix, [](char32_t one, char other) {
        return one == static_cast<char32_t>(other);
      })) {
    return false;
  }
  skip(prefix.size());
  return true;
}

bool Scanner::take_word(std::string_view word) {
  const bool goes_on = rest().size() > word.size() && is_name_character(rest()[word.size()]);
  return !goes_on && take(word);
}

std::string Scanner::take_until(std::u32string_view stops) {
  const std::u32string_view text = rest();
  const auto ends = [&](char32_t next) { return is_blank(next) || stops.find(next) != stops.npos; };
  return take_count(std::ranges::find_if(text, ends) - text.begin());
}

std::string Scanner::take_while(bool (*belongs)(char32_t)) {
  const std::u32string_view text = rest();
  return take_count(std::ranges::find_if_not(text, belongs) - text.begin());
}

std::string Scanner::text_before_comment() const {
  std::u32string_view text = std::u32string_view(written_).substr(at_, rest().find('('));
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return encoded(text);
}

void Scanner::skip_to_comment() { skip(rest().substr(0, rest().find('(')).size()); }

std::string Scanner::spelling_of(std::string_view name) const {
  std::u32string wanted;
  for (std::size_t at = 0; at < name.size();) wanted += next_character(name, at);
  const auto is_in_name = [&](std::size_t at) {
    return at < characters_.size() && is_name_character(characters_[at]);
  };
  for (std::size_t at = 0; (at = characters_.find(wanted, at)) != std::u32string::npos; ++at) {
    if (!is_in_name(at - 1) && !is_in_name(at + wanted.size()))
      return encoded(std::u32string_view(written_).substr(at, wanted.size()));
  }
  return std::string(name);
}

std::string Scanner::take_count(std::size_t count) {
  std::string text = encoded(rest().substr(0, count));
  skip(count);
  return text;
}

}  // namespace fewest::game
