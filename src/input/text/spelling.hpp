// The ways in which a grid is written: the cells of a row, and the lines round the rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "input/files.hpp"
#include "input/legend/notation.hpp"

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

/// The notation for these rows. Under own rules a space is background though no user said so, but
/// not in several rows that all have one between each two cells.
Notation notation_for(std::span<const std::string_view> rows, const Notation& notation);

/// What some cells hold, by which text is told from a grid.
struct CellCounts {
  std::size_t cells = 0;
  /// Those that have no role.
  std::size_t foreign = 0;
  /// Floor and wall: most of any row, and little of any prose.
  std::size_t terrain = 0;
  /// Keys and doors by the standard notation, which any prose could be read as.
  std::size_t letters = 0;
  std::size_t starts = 0, standard_starts = 0, exits = 0, spaces = 0;

  void add(std::span<const WrittenCell> row, const Notation& notation);
};

CellCounts counts_in(WrittenRow row, const Notation& notation);

/// Where a list opens, if the line begins one: at `[` or `grid = [`.
std::optional<std::size_t> list_opening(std::string_view line, const Notation& notation);

/// The rows of ["0.", ".1"], of [["0", "."], [".", "1"]], or of one list of cells after another.
/// `list` is a view into the source that begins at the bracket. Throws InputError.
std::vector<WrittenRow> rows_in_list(const Source& source, std::string_view list);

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
