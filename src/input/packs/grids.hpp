// Finds all that has the shape of a grid, whether or not it is a level.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "input/packs/literals.hpp"
#include "input/text/notation.hpp"
#include "input/text/spelling.hpp"

namespace fewest::input {

using CellRow = std::vector<WrittenCell>;

/// A tile that lies on a cell of the grid.
struct WrittenThing {
  Coord coord;
  WrittenCell tile;
};

/// Every view points into the source.
struct WrittenGrid {
  enum class Form : std::uint8_t { lines, strings, lists, flat };

  Form form = Form::lines;
  /// There is a row, and none is empty.
  std::vector<CellRow> rows;
  /// In a text file, its first and last row, either of which could be a caption or labels.
  std::optional<std::pair<WrittenRow, WrittenRow>> edges;
  /// The columns at the left that may be either cells or indentation.
  std::size_t indentation = 0;
  std::vector<WrittenThing> things;
  /// Empty where it has none.
  std::string_view name, par;
  /// The nearest key above it, and the bracket of the list that holds it.
  std::string_view key;
  const char* parent = nullptr;
  /// Why it cannot be taken as it is written.
  Message flaw;
};

/// Grids that blank lines or titles part. None unless there are at least `fewest` of them.
std::vector<WrittenGrid> grids_in_text(std::string_view text, const Notation& notation,
                                       std::size_t fewest);

/// In the order of the file.
std::vector<WrittenGrid> grids_in(const Literal& root, const Notation& notation);

/// A table of numbers is full of zeros, so in one only a start that the user has named counts.
bool has_start(const WrittenGrid& grid, const Notation& notation);

}  // namespace fewest::input
