#include "input/geometry.hpp"

#include <array>
#include <cmath>
#include <tuple>
#include <utility>

namespace fewest::input {
namespace {

/// Absorbs the rounding of sines and of pixels divided by a tile's size.
constexpr double hair = 1e-6;

std::int64_t whole(double value) {
  constexpr double far = 1e15;
  return static_cast<std::int64_t>(std::floor(std::clamp(value + hair, -far, far)));
}

/// The first cell whose centre is not before `edge`.
std::int64_t cell_from(double edge) { return -whole(0.5 - edge); }

std::pair<std::int64_t, std::int64_t> cells_between(double low, double high) {
  if (cell_from(low) < cell_from(high)) return {cell_from(low), cell_from(high)};
  return {whole((low + high) / 2), whole((low + high) / 2) + 1};
}

Point corner_of(const Shape& shape, std::size_t index) {
  constexpr std::array<Point, 4> unit_square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  return shape.at(shape.outline ? (*shape.outline)[index] : unit_square[index]);
}

std::pair<Point, Point> extent_of(const Shape& shape) {
  Point low = corner_of(shape, 0);
  Point high = low;
  for (std::size_t index = 1; index < shape.corners(); ++index) {
    const Point corner = corner_of(shape, index);
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  return {low, high};
}

bool is_upright_rectangle(const Shape& shape) {
  const auto near_zero = [](double a, double b) { return std::abs(a) + std::abs(b) < hair; };
  return !shape.outline &&
         (near_zero(shape.across.y, shape.down.x) || near_zero(shape.across.x, shape.down.y));
}

/// Where the outline crosses a level line, from left to right.
std::vector<double> crossings(const Shape& shape, double y) {
  std::vector<double> xs;
  Point from = corner_of(shape, shape.corners() - 1);
  for (std::size_t index = 0; index < shape.corners(); ++index) {
    const Point to = corner_of(shape, index);
    if ((from.y <= y) != (to.y <= y)) {
      xs.push_back(from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x));
    }
    from = to;
  }
  std::ranges::sort(xs);
  return xs;
}

}  // namespace

Coord coord_of(Point point) { return {.y = whole(point.y), .x = whole(point.x)}; }

Box Box::operator|(const Box& other) const {
  if (empty() || other.empty()) return empty() ? other : *this;
  return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
          std::max(bottom, other.bottom)};
}

std::optional<maze::Direction> Turn::applied_to(maze::Direction arrow) const {
  using enum maze::Direction;
  int x = int{arrow == right} - int{arrow == left};
  int y = int{arrow == down} - int{arrow == up};
  if (isometric) std::tie(x, y) = std::pair(x - y, x + y);
  if (diagonal) std::swap(x, y);
  if (horizontal) x = -x;
  if (vertical) y = -y;
  const double quarters = std::round(degrees / 90);
  if (std::abs(degrees - 90 * quarters) > 1) return std::nullopt;
  for (auto turns = static_cast<std::int64_t>(quarters) & 3; turns > 0; --turns) {
    x = -std::exchange(y, x);
  }
  if (isometric) std::tie(x, y) = std::pair(x + y, y - x);
  if (x != 0) return x > 0 ? right : left;
  return y > 0 ? down : up;
}

Shape Shape::square(Point corner, double size) {
  return {.origin = corner,
          .across = {size, 0},
          .down = {0, size},
          .anchor = {corner.x + size / 2, corner.y + size / 2}};
}

Point Shape::at(Point local) const {
  return {origin.x + local.x * across.x + local.y * down.x,
          origin.y + local.x * across.y + local.y * down.y};
}

Point Shape::middle() const {
  const auto [low, high] = extent_of(*this);
  return {(low.x + high.x) / 2, (low.y + high.y) / 2};
}

Box Shape::box() const {
  const auto [low, high] = extent_of(*this);
  const auto [left, right] = cells_between(low.x, high.x);
  const auto [top, bottom] = cells_between(low.y, high.y);
  return {left, top, right, bottom};
}

bool Shape::fits_grid() const {
  const auto [low, high] = extent_of(*this);
  if (low.x == high.x && low.y == high.y) return true;
  const Box cells = box();
  const auto near = [](double edge, std::int64_t line) {
    return std::abs(edge - static_cast<double>(line)) <= 0.25 + hair;
  };
  return is_upright_rectangle(*this) && near(low.x, cells.left) && near(high.x, cells.right) &&
         near(low.y, cells.top) && near(high.y, cells.bottom);
}

std::array<Shape, 4> Shape::nudged() const {
  constexpr double step = 0.24;
  std::array<Shape, 4> copies{*this, *this, *this, *this};
  for (std::size_t corner = 0; corner < copies.size(); ++corner) {
    copies[corner].origin.x += corner % 2 == 0 ? -step : step;
    copies[corner].origin.y += corner / 2 == 0 ? -step : step;
  }
  return copies;
}

std::vector<Box> Shape::cover(const Box& clip) const {
  std::vector<Box> boxes;
  const auto add = [&](const Box& cells) {
    if (!(cells & clip).empty()) boxes.push_back(cells & clip);
  };
  const Box around = box() & clip;
  if (is_upright_rectangle(*this)) {
    add(around);
    return boxes;
  }
  for (std::int64_t y = around.top; y < around.bottom; ++y) {
    const std::vector<double> xs = crossings(*this, static_cast<double>(y) + 0.5);
    for (std::size_t pair = 0; pair + 1 < xs.size(); pair += 2) {
      add({cell_from(xs[pair]), y, cell_from(xs[pair + 1]), y + 1});
    }
  }
  if (boxes.empty()) add(Box::of(coord_of(anchor)));
  return boxes;
}

}  // namespace fewest::input
