// From shapes that lie anywhere to whole cells.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

#include "maze/model/grid.hpp"

namespace fewest::input {

struct Point {
  double x = 0, y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
};

/// A cell as the editor numbers it. Ascending coords are in reading order.
struct Coord {
  std::int64_t y = 0, x = 0;

  auto operator<=>(const Coord&) const = default;
  Coord operator+(Coord other) const { return {y + other.y, x + other.x}; }
  Coord operator-(Coord other) const { return {y - other.y, x - other.x}; }
  /// Its top left corner.
  Point corner() const { return {static_cast<double>(x), static_cast<double>(y)}; }
};

/// The cell that a point lies in. On a line between cells, the one to the right or below.
Coord coord_of(Point point);

/// Whole cells, up to but not including `right` and `bottom`.
struct Box {
  std::int64_t left = 0, top = 0, right = 0, bottom = 0;

  static Box of(Coord coord) { return {coord.x, coord.y, coord.x + 1, coord.y + 1}; }

  Coord first() const { return {top, left}; }
  std::int64_t columns() const { return right - left; }
  std::int64_t rows() const { return bottom - top; }
  bool empty() const { return right <= left || bottom <= top; }
  /// Not an integer, which could overflow.
  double area() const {
    return empty() ? 0 : static_cast<double>(columns()) * static_cast<double>(rows());
  }
  bool contains(Coord coord) const {
    return coord.x >= left && coord.x < right && coord.y >= top && coord.y < bottom;
  }

  /// Of a cell inside, in reading order.
  std::size_t index_of(Coord coord) const {
    assert(contains(coord));
    return static_cast<std::size_t>((coord.y - top) * columns() + coord.x - left);
  }
  void for_each(const auto& visit) const {
    for (std::int64_t y = top; y < bottom; ++y) {
      for (std::int64_t x = left; x < right; ++x) visit(Coord{y, x});
    }
  }

  Box moved_by(Coord step) const {
    return {left + step.x, top + step.y, right + step.x, bottom + step.y};
  }
  Box operator&(const Box& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  /// The least box round both.
  Box operator|(const Box& other) const;
};

/// How a tile's picture was mirrored and then rotated.
struct Turn {
  bool diagonal = false, horizontal = false, vertical = false;
  /// Clockwise.
  double degrees = 0;
  /// Whether the cells' axes run diagonally on the screen, where the flips and the turn are made.
  bool isometric = false;

  /// Where an arrow in the picture now points; nothing if that is between two directions.
  std::optional<maze::Direction> applied_to(maze::Direction arrow) const;
};

/// A point u, v of the outline lies at origin + u * across + v * down.
struct Shape {
  Point origin;
  Point across{1, 0};
  Point down{0, 1};
  /// Null for the unit square.
  const std::vector<Point>* outline = nullptr;
  /// A line has no inside, so it covers no cells.
  bool is_line = false;
  /// Where a thing that takes a single cell stands.
  Point anchor;

  static Shape square(Point corner, double size);

  Point at(Point local) const;
  std::size_t corners() const { return outline ? outline->size() : 4; }
  /// Of the least upright rectangle round the shape.
  Point middle() const;
  /// The cells whose centres lie in that rectangle. Where it is
  /// too thin to hold a centre, the row or column under its middle.
  Box box() const;
  /// Whether it is a point, or an upright rectangle within a quarter of a cell of box() on every
  /// side.
  bool fits_grid() const;
  /// Copies that are moved by nearly a quarter of a cell towards each corner. Together they cover
  /// the cells that it reaches further than that into.
  std::array<Shape, 4> nudged() const;
  /// The cells inside `clip` whose centres it covers, and at least the anchor's.
  std::vector<Box> cover(const Box& clip) const;
};

}  // namespace fewest::input
