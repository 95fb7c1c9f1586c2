// Bytes to UTF-8, and UTF-8 to what is safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace fewest {

inline constexpr char32_t replacement_character = 0xFFFD;

/// A file's text as UTF-8, with no byte-order mark and no line that ends in a lone CR. UTF-16 is
/// known by its mark. Bytes that are not UTF-8 are kept, for the reader to name
/// where they matter.
std::string decode(std::string bytes);

char32_t next_beyond_ascii(std::string_view text, std::size_t& offset);

/// The character at `offset`, which is moved past it. A bad byte gives replacement_character.
inline char32_t next_character(std::string_view text, std::size_t& offset) {
  return (text[offset] & 0x80) == 0 ? static_cast<char32_t>(text[offset++])
                                    : next_beyond_ascii(text, offset);
}

std::string to_utf8(char32_t character);

/// Spaces of any width, tabs and line ends.
bool is_blank(char32_t character);

/// Users' text for a terminal: control characters and bad bytes become \n, \x1b and the like.
std::string printable(std::string_view text);

/// printable(), in single quotes and cut short if long.
std::string excerpt(std::string_view text);

}  // namespace fewest
