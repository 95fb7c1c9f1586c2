#include "base/unicode.hpp"

#include <utf8cpp/utf8.h>

#include <cstdint>

#include "base/strings.hpp"

namespace fewest {
namespace {

using namespace std::string_view_literals;

std::u16string units_of(std::string_view bytes, bool is_big_endian) {
  std::u16string units((bytes.size() + 1) / 2, 0);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    units[at / 2] |= static_cast<std::uint8_t>(bytes[at])
                     << ((at % 2 == 0) == is_big_endian ? 8 : 0);
  return units;
}

void replace_lone_returns(std::string& text) {
  for (auto at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
}

/// Controls, and the marks that reorder or hide the text round them.
bool is_unsafe(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069) || character == 0xFFFE || character == 0xFFFF;
}

}  // namespace

std::string decode(std::string bytes) {
  try {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
      bytes = utf8::utf16to8(units_of(bytes, bytes[0] == '\xFE'));
  } catch (const utf8::exception&) {
    // The reader names the first byte that it cannot use.
    return bytes;
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  replace_lone_returns(bytes);
  return bytes;
}

char32_t next_beyond_ascii(std::string_view text, std::size_t& offset) {
  const std::string_view head = text.substr(offset++, 4);
  if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) return replacement_character;
  auto end = head.begin();
  const char32_t character = utf8::unchecked::next(end);
  offset += static_cast<std::size_t>(end - head.begin()) - 1;
  return character;
}

std::string to_utf8(char32_t character) {
  try {
    return utf8::utf32to8(std::u32string(1, character));
  } catch (const utf8::invalid_code_point&) {
    return "\xEF\xBF\xBD";
  }
}

bool is_blank(char32_t character) {
  // 0x1A is the end-of-file mark that DOS tools append.
  if (character < 0x80)
    return character == ' ' || (character >= '\t' && character <= '\r') || character == 0x1A;
  return character == 0xA0 || (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
         character == 0x205F || character == 0x2060 || character == 0x3000 || character == 0xFEFF;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t first = offset;
    const char32_t character = next_character(text, offset);
    const bool one_byte = offset == first + 1;
    if (const auto named = U"\n\r\t"sv.find(character); named != std::string_view::npos) {
      shown += {'\\', "nrt"[named]};
    } else if (one_byte && (is_unsafe(character) || character == replacement_character)) {
      shown += format("\\x{:02x}", static_cast<std::uint8_t>(text[first]));
    } else if (is_unsafe(character)) {
      shown += format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      shown += text.substr(first, offset - first);
    }
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  std::size_t end = 0;
  for (int count = 0; count < 40 && end < text.size(); ++count) next_character(text, end);
  return "'" + printable(text.substr(0, end)) + (end < text.size() ? "...'" : "'");
}

}  // namespace fewest
