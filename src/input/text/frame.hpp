// Which lines of a text file are the rows of its grid, and which stand round them: Excel's `sep=`
// line, titles, a code fence and the size line.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "input/files.hpp"
#include "input/text/notation.hpp"

namespace fewest::input {

/// Every view points into the source.
struct Line {
  Anchor anchor;
  std::string_view whole;
  /// As content_of() gives it.
  std::string_view content;
  /// Whether a line without content stands above it.
  bool follows_gap = false;
};

struct SizeLine {
  Line line;
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
};

struct Frame {
  /// Lines of prose above or below the grid. None of them could be one of its rows.
  std::vector<Line> titles;
  std::optional<SizeLine> size;
  std::vector<Line> rows;
  /// The lines above, among and below the rows that hold only delimiters.
  std::vector<Line> empty_rows;
};

/// A `sep=` line gives the notation its delimiter. Throws InputError.
Frame frame_of(const Source& source, Notation& notation);

}  // namespace fewest::input
