// A grid with plain rules, cut into blocks of bits.
#pragma once

#include <cstdint>
#include <span>

#include "fewest/budget.hpp"
#include "fewest/detail/storage.hpp"
#include "maze/cells/board.hpp"
#include "maze/cells/spread.hpp"
#include "maze/census.hpp"
#include "maze/level.hpp"

namespace fewest::maze::cells {

/// Which block, and where in it, each cell is. Blocks are numbered in reading order.
class Blocks {
 public:
  explicit Blocks(const Grid& grid)
      : stride_(grid.stride()),
        across_((grid.columns() + block_side - 1) / block_side),
        count_((grid.rows() + block_side - 1) / block_side * across_) {}

  std::uint32_t count() const { return count_; }

  Place place_of(Cell cell) const {
    const std::uint32_t row = cell / stride_ - 1;
    const std::uint32_t column = cell % stride_ - 1;
    return {row / block_side * across_ + column / block_side,
            static_cast<std::uint8_t>((row + column) % 2),
            static_cast<std::uint8_t>(word_of_row(row % block_side)),
            static_cast<std::uint8_t>(column % block_side / 2)};
  }

  Cell cell_at(Place place) const {
    return (place.block / across_ * block_side + place.row() + 1) * stride_ +
           place.block % across_ * block_side + place.column() + 1;
  }

  /// The side_bit of each side on which there is another block.
  unsigned inner_sides(std::uint32_t block) const;
  /// `side` must be an inner side.
  std::uint32_t beside(std::uint32_t block, Direction side) const;

 private:
  std::uint32_t stride_;
  std::uint32_t across_;
  std::uint32_t count_;
};

/// Single cells, sorted by block, so that a Board of them can be drawn for any set of keys.
class Pins {
 public:
  Pins() = default;
  /// `lasting` cells always count. The `lapsing` ones are keys or doors, and count until their key
  /// is held. No cell may come twice. Unusable if `budget` is stopped afterwards.
  Pins(const Grid& grid, std::span<const Cell> lasting, std::span<const Cell> lapsing,
       Budget& budget);

  /// Flips the bit of each cell in `block` that counts for one who holds `keys`.
  void flip(std::uint32_t block, KeySet keys, Board& board) const;

 private:
  struct Pin {
    /// 64 times the colour, plus the word.
    std::uint8_t word;
    std::uint8_t bit;
    KeyId key;
    bool lapses;
  };

  detail::Array<Pin> pins_;
  /// Where the pins of each block begin, and then where the last end.
  detail::Array<std::uint32_t> firsts_;
};

class Terrain {
 public:
  /// Unusable if `budget` is stopped afterwards. The arguments must outlive the terrain.
  Terrain(const Level& level, const Census& census, Budget& budget,
          Spread spread = fastest_spread());

  const Level& level() const { return level_; }
  const Census& census() const { return census_; }
  const Blocks& blocks() const { return blocks_; }
  Spread kernel() const { return kernel_; }

  /// Sets `board` to the cells of `block` that one who holds `keys` may enter.
  void draw(std::uint32_t block, KeySet keys, Board& board) const {
    board = open_[block];
    doors_.flip(block, keys, board);
  }

 private:
  const Level& level_;
  const Census& census_;
  Blocks blocks_;
  Spread kernel_;
  detail::Array<Board> open_;
  Pins doors_;
};

}  // namespace fewest::maze::cells
