// Where a report for a person goes, and how boards of characters are laid out there.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"

namespace fewest::report {

enum class Ink : std::uint8_t { strong, faint, good, bad, warning, route, key, door };

/// The defaults suit a file or a pipe.
struct Screen {
  bool terminal = false;
  bool colour = false;
  std::uint32_t rows = 120;
  std::uint32_t columns = 200;
  /// The report is part of another, so a long route is cut wherever it goes.
  bool excerpt = false;
  Language language = Language::english;

  std::string paint(Ink ink, const Message& words) const;
};

/// The width of a message on a terminal, where a Hangul syllable takes two columns.
std::size_t columns_of(std::string_view text);

struct Picture {
  std::string caption;
  std::vector<std::string> rows;
};

/// Whether a board fits the screen. If not, a line says so.
bool fits_or_says_so(std::ostream& out, std::size_t rows, std::size_t columns,
                     const Screen& screen);

/// How many pictures of so many columns fit in a row.
std::size_t pictures_abreast(std::size_t columns, const Screen& screen);

/// All have the same rows and `columns`, which the colours in a row do not count towards.
void write_side_by_side(std::ostream& out, const std::vector<Picture>& pictures,
                        std::size_t columns, const Screen& screen);

}  // namespace fewest::report
