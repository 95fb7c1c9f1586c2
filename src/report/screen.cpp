#include "report/screen.hpp"

#include <array>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace fewest::report {

std::string Screen::paint(Ink ink, const Message& words) const {
  constexpr std::array codes{"1", "2", "1;32", "1;31", "1;33", "1;36", "1;33", "1;35"};
  std::string text = words.in(language);
  if (!colour) return text;
  return format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(ink)], text);
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t character = next_character(text, at);
    columns += character >= U'가' && character <= U'힣' ? 2 : 1;
  }
  return columns;
}

}  // namespace fewest::report
