// Sets of the cells of a level, a bit for each.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "game/rules.hpp"

namespace fewest::game {

/// Cells are numbered down each column in turn, which is the order in which movements resolve.
using CellId = std::uint32_t;
using Plane = std::vector<std::uint64_t>;

inline constexpr Direction all_directions[] = {Direction::up, Direction::down, Direction::left,
                                               Direction::right};

struct Shape {
  std::uint32_t width = 0;
  std::uint32_t height = 0;

  CellId cells() const { return width * height; }
  std::size_t words() const { return (cells() + 63) / 64; }

  /// What a step in this direction adds to a cell's number.
  std::int32_t stride(Direction direction) const {
    const auto column = static_cast<std::int32_t>(height);
    const std::int32_t strides[] = {-1, 1, -column, column};
    return strides[static_cast<std::size_t>(direction)];
  }

  /// How many cells lie beyond this one.
  std::uint32_t room(CellId cell, Direction direction) const {
    switch (direction) {
      case Direction::up: return cell % height;
      case Direction::down: return height - 1 - cell % height;
      case Direction::left: return cell / height;
      default: return width - 1 - cell / height;
    }
  }

  /// The cells with at least `steps` more beyond them.
  Plane cells_with_room(Direction direction, std::size_t steps) const {
    Plane plane(words());
    for (CellId cell = 0; cell < cells(); ++cell) {
      if (room(cell, direction) >= steps) set_bit(plane, cell);
    }
    return plane;
  }
};

/// What a level holds.
struct Grid {
  Shape shape;
  /// By layer, and then by cell.
  std::vector<std::vector<Value>> layers;
};

inline bool is_empty(const Plane& plane) {
  return std::ranges::all_of(plane, [](std::uint64_t word) { return word == 0; });
}

inline void unite(Plane& plane, const Plane& other) {
  for (std::size_t word = 0; word < plane.size(); ++word) plane[word] |= other[word];
}

inline Plane intersection(Plane plane, const Plane& other) {
  for (std::size_t word = 0; word < plane.size(); ++word) plane[word] &= other[word];
  return plane;
}

/// Adds `offset` to the number of each cell.
inline Plane shifted(const Plane& plane, std::ptrdiff_t offset) {
  const auto word_at = [&](std::ptrdiff_t index) {
    return static_cast<std::size_t>(index) < plane.size() ? plane[index] : 0;
  };
  const std::ptrdiff_t words = -offset >> 6;
  const auto bits = static_cast<unsigned>(-offset & 63);
  Plane moved(plane.size());
  for (std::ptrdiff_t index = 0; static_cast<std::size_t>(index) < moved.size(); ++index) {
    moved[index] = word_at(index + words) >> bits | word_at(index + words + 1) << 1 << (63 - bits);
  }
  return moved;
}

void for_each_cell(ConstWords plane, auto&& visit) {
  for (std::size_t word = 0; word < plane.size(); ++word) {
    for (const CellId bit : SetBits{plane[word]}) visit(static_cast<CellId>(64 * word + bit));
  }
}

}  // namespace fewest::game
