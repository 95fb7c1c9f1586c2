// The ways in which a row of cells is written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "input/files.hpp"
#include "input/text/notation.hpp"

namespace fewest::input {

enum class Spelling : std::uint8_t {
  /// 0..1
  compact,
  /// The inside of "0..1", in which a backslash begins an escape.
  quoted,
  /// 0,.,.,1 or 0 . . 1 or "0";".";".";"1"
  separated,
  /// The inside of the Markdown row | 0 | . | . | 1 |
  table,
};

struct WrittenRow {
  /// A view into the source.
  std::string_view text;
  Spelling spelling = Spelling::compact;
};

/// A line without the blanks round it and the delimiters that a spreadsheet pads it with. It is
/// empty for a row of empty cells, and for the dashes under the head of a Markdown table.
std::string_view content_of(std::string_view line, const Notation& notation);

/// The row that the content of a line spells.
WrittenRow row_in(std::string_view content, const Notation& notation);

std::vector<WrittenCell> cells_of(WrittenRow row, const Notation& notation);

/// Where a list opens, if the line begins one: at `[` or `grid = [`.
std::optional<std::size_t> list_opening(std::string_view line, const Notation& notation);

/// The rows of ["0.", ".1"], of [["0", "."], [".", "1"]], or of one list of cells after another.
/// `list` is a view into the source that begins at the bracket. Throws InputError.
std::vector<WrittenRow> rows_in_list(const Source& source, std::string_view list);

}  // namespace fewest::input
