// Lines of text, and the kinds of line that people put round their data.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/unicode.hpp"

namespace fewest::input {

/// Without blanks at either end. The blanks of ASCII in `kept` stay.
std::string_view trimmed(std::string_view text, std::string_view kept = "");

/// Takes the first line off `text`, without its line end.
std::string_view take_line(std::string_view& text);

/// Takes the first character off `text` if `wanted` holds for it.
bool take_if(std::string_view& text, const auto& wanted) {
  std::size_t end = 0;
  if (text.empty() || !wanted(next_character(text, end))) return false;
  text.remove_prefix(end);
  return true;
}

/// Takes characters off `text` for as long as `wanted` holds, and gives them.
std::string_view take_while(std::string_view& text, const auto& wanted) {
  const std::string_view whole = text;
  while (take_if(text, wanted)) {
  }
  return whole.substr(0, whole.size() - text.size());
}

inline constexpr std::string_view decimal_digits = "0123456789";

inline bool holds_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == text.npos;
}

/// Nothing unless the text is a Number in digits, and nothing else.
template <class Number = std::uint32_t>
std::optional<Number> whole_number(std::string_view text) {
  Number number = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  if (read.ec != std::errc{} || read.ptr != text.data() + text.size()) return std::nullopt;
  return number;
}

/// ``` or ~~~, with or without a language after it.
bool is_code_fence(std::string_view line);

/// Whether something in the line reads as a word of a language, not as a run of keys and doors.
bool has_word(std::string_view line);

}  // namespace fewest::input
