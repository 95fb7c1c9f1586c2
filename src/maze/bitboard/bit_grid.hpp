// A grid cut into blocks of bits.
#pragma once

#include <cstdint>
#include <span>

#include "base/limits.hpp"
#include "maze/bitboard/kernel.hpp"
#include "maze/model/rules.hpp"

namespace fewest::maze::bitboard {

/// Which block, and where in it, each cell is. Blocks are numbered in reading order.
class Blocks {
 public:
  explicit Blocks(const Grid& grid)
      : stride_(grid.stride()),
        across_((grid.columns() + block_side - 1) / block_side),
        count_((grid.rows() + block_side - 1) / block_side * across_) {}

  std::uint32_t count() const { return count_; }

  BitPlace place_of(Cell cell) const {
    const std::uint32_t row = cell / stride_ - 1;
    const std::uint32_t column = cell % stride_ - 1;
    return {row / block_side * across_ + column / block_side,
            static_cast<std::uint8_t>((row + column) % 2),
            static_cast<std::uint8_t>(word_of_row(row % block_side)),
            static_cast<std::uint8_t>(column % block_side / 2)};
  }

  Cell cell_at(BitPlace place) const {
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
class SparseCells {
 public:
  /// `lasting` cells always count. The `lapsing` ones are keys or doors, and count until their key
  /// is held. No cell may come twice.
  SparseCells(const Grid& grid, std::span<const Cell> lasting, std::span<const Cell> lapsing,
              Budget& budget);

  /// Flips the bit of each cell in `block` that counts for one who holds `keys`.
  void flip(std::uint32_t block, KeySet keys, Board& board) const;

 private:
  struct Entry {
    /// 64 times the colour, plus the word.
    std::uint8_t word;
    std::uint8_t bit;
    KeyId key;
    bool lapses;
  };

  Vector<Entry> entries_;
  /// Where the entries of each block begin, and then where the last end.
  Vector<std::uint32_t> firsts_;
};

/// Teleports are drawn as floor, so a wave must halt on them.
class BitGrid {
 public:
  static constexpr Traits traits = trait::directed;

  /// `rules` must outlive it.
  BitGrid(const Rules& rules, Budget& budget, Kernel expand = fastest_kernel());

  const Rules& rules() const { return rules_; }
  const Level& level() const { return rules_.level(); }
  const Blocks& blocks() const { return blocks_; }
  Kernel kernel() const { return kernel_; }

  /// Sets `board` to the cells of `block` that one who holds `keys` may enter.
  void draw(std::uint32_t block, KeySet keys, Board& board) const {
    board = open_[block];
    doors_.flip(block, keys, board);
  }

  const Barriers* barriers(std::uint32_t block) const {
    return barriers_.empty() ? nullptr : &barriers_[block];
  }

 private:
  void bar(Cell cell, Direction side);

  const Rules& rules_;
  Blocks blocks_;
  Kernel kernel_;
  Vector<Board> open_;
  Vector<Barriers> barriers_;
  SparseCells doors_;
};

}  // namespace fewest::maze::bitboard
