// The parts of a level's picture: its frame with the rulers, sets of cells, and routes.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "maze/model/replay.hpp"

namespace fewest::report::picture {

inline constexpr std::string_view ink = "#2f3747";

struct Point {
  double x = 0, y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(double factor) const { return {x * factor, y * factor}; }
  bool operator==(const Point&) const = default;
};

/// Where the grid lies in the picture, in pixels.
struct Frame {
  const maze::Grid& grid;
  Point corner;
  double cell = 1;

  Point centre(maze::Cell at) const {
    return corner + Point{grid.column_of(at) + 0.5, grid.row_of(at) + 0.5} * cell;
  }
  Point size() const { return {grid.columns() * cell, grid.rows() * cell}; }
};

/// An SVG cannot measure its text. This is a generous width for a letter, over the font's size.
inline constexpr double letter_width = 0.58;
/// A character beyond ASCII has several bytes, which leaves room for the wide ones.
double text_width(std::string_view words, double size);
/// `words` are plain text.
std::string label(Point at, std::string_view words, std::string_view attributes);

inline constexpr double ruler_height = 26;
double ruler_width(const maze::Level& level);
/// The numbers of rows and columns, above the grid and to its left, and the names of its areas.
std::string rulers(const Frame& frame, const maze::Labels& labels);

struct Filling {
  std::string svg;
  /// More than 1 where cells were drawn in square blocks of this side, shaded by their share.
  std::uint32_t block = 1;
};

/// The cells for which `contains` holds, merged into rectangles.
Filling fill_cells(const Frame& frame, const std::function<bool(maze::Cell)>& contains,
                   std::string_view paint);

struct Pen {
  std::string_view colour;
  /// How far to the right of the cells' centres the line runs, in cells. So a way there and the
  /// way back lie side by side.
  double lane = 0;
  bool dashed = false;
};

/// With arrowheads where there is room, and a dotted line for each teleport.
std::string route_line(const Frame& frame, const maze::Replay& route, const Pen& pen);
/// From one cell to another in its row or column, with an arrowhead near the end.
std::string arrow_line(const Frame& frame, maze::Cell from, maze::Cell to, const Pen& pen);
/// For the key to the marks.
std::string line_sample(Point centre, const Pen& pen);

}  // namespace fewest::report::picture
