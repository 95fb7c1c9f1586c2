// Where a report for a person goes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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

}  // namespace fewest::report
