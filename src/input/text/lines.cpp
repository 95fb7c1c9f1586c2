#include "input/text/lines.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace fewest::input {
namespace {

/// "maze", "Maze" or "MAZE".
bool is_latin_word(std::string_view letters) {
  if (letters.size() < 3 || letters.find_first_of("aeiouyAEIOUY") == std::string_view::npos)
    return false;
  return std::all_of(letters.begin() + 1, letters.end(), is_lower) ||
         std::all_of(letters.begin(), letters.end(), is_upper);
}

/// Not the symbols, blocks and emoji that mazes are drawn with. Bytes of an older encoding count.
bool is_foreign_letter(char32_t character) {
  return (character >= 0xC0 && character < 0x2000) || (character >= 0x3040 && character < 0xD7B0) ||
         character == replacement_character;
}

bool is_visible_ascii(char byte) { return byte > ' ' && byte <= '~'; }

}  // namespace

std::string_view trimmed(std::string_view text, std::string_view kept) {
  if (!text.empty() && is_visible_ascii(text.front()) && is_visible_ascii(text.back())) return text;
  const auto is_trimmed = [&](char32_t character) {
    return is_blank(character) &&
           (character >= 0x80 || kept.find(static_cast<char>(character)) == kept.npos);
  };
  take_while(text, is_trimmed);
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && text.size() - last < 4 && (text[last] & 0xC0) == 0x80) --last;
    if (auto tail = text.substr(last); !take_if(tail, is_trimmed) || !tail.empty()) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

bool is_code_fence(std::string_view line) {
  if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
  const std::string_view language =
      trimmed(line.substr(std::min(line.find_first_not_of(line[0]), line.size())));
  return std::all_of(language.begin(), language.end(), is_letter);
}

bool has_word(std::string_view line) {
  char32_t previous = 0;
  for (std::size_t offset = 0; offset < line.size();) {
    if (is_visible_ascii(line[offset]) && !is_letter(line[offset])) {
      previous = static_cast<char32_t>(line[offset++]);
      continue;
    }
    const std::string_view rest = line.substr(offset);
    const auto letters = std::find_if_not(rest.begin(), rest.end(), is_letter) - rest.begin();
    if (is_latin_word(rest.substr(0, letters))) return true;
    if (letters > 1) offset += letters - 1;
    const char32_t character = next_character(line, offset);
    if (is_foreign_letter(previous) && is_foreign_letter(character)) return true;
    previous = character;
  }
  return false;
}

}  // namespace fewest::input
