// Blocks of 64 by 64 cells as bits, and the kernel that moves a wavefront through them.
//
// A walker changes colour, as on a chessboard, with every move, so a wavefront lies on one colour
// at a time. Each colour is kept apart, which puts a row in 32 bits and a whole front in eight
// 256-bit vectors. Bit j of a row is its j-th cell of that colour. Row r is word 8 (r % 8) + r / 8,
// so that the rows above and below one vector's rows are the vectors before and after it.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "maze/model/grid.hpp"

namespace fewest::maze::bitboard {

inline constexpr std::uint32_t block_side = 64;

/// The cells of one colour.
struct alignas(64) Half {
  std::array<std::uint32_t, block_side> words;
};

/// By colour: the parity of row plus column.
using Board = std::array<Half, 2>;

/// Its own inverse: it also gives the row of a word.
constexpr std::uint32_t word_of_row(std::uint32_t row) { return row % 8 * 8 + row / 8; }

/// A cell, by its block and its bit in that block's Board.
struct BitPlace {
  std::uint32_t block = 0;
  std::uint8_t colour = 0;
  std::uint8_t word = 0;
  std::uint8_t bit = 0;

  /// Within the block.
  std::uint32_t row() const { return word_of_row(word); }
  std::uint32_t column() const { return 2 * bit + (row() + colour) % 2; }

  bool is_in(const Half& half) const { return (half.words[word] >> bit & 1U) != 0; }
  void flip_in(Half& half) const { half.words[word] ^= 1U << bit; }
};

/// For each cell that a wave entered, the Direction of the cell that it came from: the low bit
/// and the high bit.
using Trail = std::array<Board, 2>;
/// By Direction: the cells that cannot be entered from that side, because of a one-way.
using Barriers = std::array<Board, 4>;

/// The bits of Patch::news. The first four say that the front touches a side.
constexpr unsigned side_bit(Direction side) { return 1U << static_cast<unsigned>(side); }
inline constexpr unsigned alive_bit = 16;
inline constexpr unsigned marked_bit = 32;

/// The part of a wave that lies in one block.
struct Patch {
  /// By Direction. Never null: where the wave has no patch, one with an empty front stands in.
  std::array<Patch*, 4> beside;
  /// The patches of one block are a list, the youngest first.
  const Patch* older;
  /// Null where no route is wanted.
  Trail* trail;
  /// Null in a grid without one-ways.
  const Barriers* barriers;
  KeySet keys;
  /// Where the news has the marked_bit: the rows in which the front meets a mark.
  std::uint64_t marked_rows;
  std::uint32_t block;
  /// What the last move found.
  std::uint8_t news;
  /// The sides beyond which lies a block in which the wave is not awake.
  std::uint8_t quiet_sides;
  bool awake;

  /// The cells reached by the last move, and by the one before it.
  Board front;
  /// The cells that may still be entered.
  Board unvisited;
  /// The cells at which an arrival is news.
  Board marks;
};

/// Moves the front of each patch onto `colour`.
using Kernel = void (*)(std::span<Patch* const> patches, unsigned colour);

/// With 128-bit vectors, which any processor has or the compiler makes up for.
void expand_portably(std::span<Patch* const> patches, unsigned colour);
/// What expand_portably() comes to under a compiler without vector extensions.
void expand_by_words(std::span<Patch* const> patches, unsigned colour);

/// Takes from a patch the cells that are not left in all of `others`. Its front is on `colour`.
void keep_only_unvisited(Patch& patch, std::span<const Patch* const> others, unsigned colour);

/// The fastest kernel that this processor can run.
Kernel fastest_kernel();

}  // namespace fewest::maze::bitboard
