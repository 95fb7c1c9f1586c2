// Cells, and what stands on them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fewest::maze {

/// An index into Grid::tiles(). Ascending cells are in reading order.
using Cell = std::uint32_t;
/// An index into Level::keys.
using KeyId = std::uint8_t;
/// One bit for each KeyId.
using KeySet = std::uint64_t;

constexpr KeySet only(KeyId key) { return KeySet{1} << key; }

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left,
                                       Direction::right};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}

constexpr char letter_of(Direction direction) { return "UDLR"[static_cast<unsigned>(direction)]; }

/// One byte a cell, so that rows can be compared many cells at a time. A one-way carries its
/// Direction in the low two bits; a key, a door and a button carry a KeyId in the low six.
enum class Tile : std::uint8_t {
  floor = 0,
  wall = 1,
  exit = 2,
  teleport = 3,
  first_one_way = 4,
  first_key = 64,
  first_door = 128,
  /// A key in a wall: a move towards it takes the key, and the walker stays where it is.
  first_button = 192,
};

constexpr std::uint8_t code_of(Tile tile) { return static_cast<std::uint8_t>(tile); }

constexpr Tile one_way_tile(Direction arrow) {
  return static_cast<Tile>(code_of(Tile::first_one_way) | static_cast<unsigned>(arrow));
}
constexpr Tile key_tile(KeyId key) { return static_cast<Tile>(code_of(Tile::first_key) | key); }
constexpr Tile door_tile(KeyId key) { return static_cast<Tile>(code_of(Tile::first_door) | key); }
constexpr Tile button_tile(KeyId key) {
  return static_cast<Tile>(code_of(Tile::first_button) | key);
}

constexpr bool is_one_way(Tile tile) {
  return (code_of(tile) & ~3U) == code_of(Tile::first_one_way);
}
constexpr bool is_key(Tile tile) { return (code_of(tile) & ~63U) == code_of(Tile::first_key); }
constexpr bool is_door(Tile tile) { return (code_of(tile) & ~63U) == code_of(Tile::first_door); }
constexpr bool is_button(Tile tile) { return tile >= Tile::first_button; }
constexpr bool gives_key(Tile tile) { return is_key(tile) || is_button(tile); }

constexpr Direction arrow_of(Tile tile) { return static_cast<Direction>(code_of(tile) & 3U); }
constexpr KeyId key_of(Tile tile) { return code_of(tile) & 63U; }

/// A rectangle of tiles inside a ring of wall, so that no step needs a bounds check.
class Grid {
 public:
  /// Wall bytes after the ring: a vector load may start at any cell.
  static constexpr std::size_t slack = 64;

  Grid() : Grid(0, 0) {}
  Grid(std::uint32_t rows, std::uint32_t columns, Tile fill = Tile::wall);

  std::uint32_t rows() const { return rows_; }
  std::uint32_t columns() const { return columns_; }
  /// The distance between a cell and the one below it.
  std::uint32_t stride() const { return columns_ + 2; }
  /// One more than the last cell of the ring.
  Cell size() const { return (rows_ + 2) * stride(); }

  Cell cell_at(std::uint32_t row, std::uint32_t column) const {
    return (row + 1) * stride() + column + 1;
  }
  std::uint32_t row_of(Cell cell) const { return cell / stride() - 1; }
  std::uint32_t column_of(Cell cell) const { return cell % stride() - 1; }

  /// `cell` must lie inside the ring.
  Cell next_to(Cell cell, Direction direction) const {
    switch (direction) {
      case Direction::up: return cell - stride();
      case Direction::down: return cell + stride();
      case Direction::left: return cell - 1;
      case Direction::right: break;
    }
    return cell + 1;
  }

  Tile operator[](Cell cell) const { return tiles_[cell]; }
  Tile& operator[](Cell cell) { return tiles_[cell]; }
  std::span<const Tile> tiles() const { return {tiles_.data(), size()}; }
  std::span<const Tile> row(std::uint32_t index) const {
    return {&tiles_[cell_at(index, 0)], columns_};
  }
  std::span<Tile> row(std::uint32_t index) { return {&tiles_[cell_at(index, 0)], columns_}; }

  bool operator==(const Grid&) const = default;

 private:
  std::uint32_t rows_;
  std::uint32_t columns_;
  std::vector<Tile> tiles_;
};

}  // namespace fewest::maze
