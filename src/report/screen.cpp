#include "report/screen.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/routes.hpp"

namespace fewest::report {
namespace {

constexpr std::size_t gap = 3;

}  // namespace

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

bool fits_or_says_so(std::ostream& out, std::size_t rows, std::size_t columns,
                     const Screen& screen) {
  const bool fits = rows <= screen.rows && columns + 2 <= screen.columns;
  if (!fits) out << '\n' << msg::too_big_to_draw().in(screen.language) << '\n';
  return fits;
}

std::size_t pictures_abreast(std::size_t columns, const Screen& screen) {
  return std::max<std::size_t>(1, (std::min(screen.columns, 100U) + gap - 2) / (columns + gap));
}

void write_side_by_side(std::ostream& out, const std::vector<Picture>& pictures,
                        std::size_t columns, const Screen& screen) {
  std::size_t width = columns;
  for (const Picture& picture : pictures) width = std::max(width, columns_of(picture.caption));
  const std::size_t abreast = pictures_abreast(width, screen);
  for (std::size_t first = 0; first < pictures.size(); first += abreast) {
    const std::size_t last = std::min(first + abreast, pictures.size()) - 1;
    const auto write = [&](std::size_t index, const std::string& text, std::size_t used) {
      out << (index == first ? "\n  " : "") << text
          << std::string(index == last ? 0 : width + gap - used, ' ');
    };
    for (std::size_t index = first; index <= last && !pictures[first].caption.empty(); ++index)
      write(index, pictures[index].caption, columns_of(pictures[index].caption));
    for (std::size_t row = 0; row < pictures[first].rows.size(); ++row) {
      for (std::size_t index = first; index <= last; ++index)
        write(index, pictures[index].rows[row], columns);
    }
    out << '\n';
  }
}

}  // namespace fewest::report
