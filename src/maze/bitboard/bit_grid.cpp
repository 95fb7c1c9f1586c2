#include "maze/bitboard/bit_grid.hpp"

#include <algorithm>
#include <numeric>

namespace fewest::maze::bitboard {
namespace {

/// The even bits in the low half, and the odd bits in the high half.
std::uint64_t unzip(std::uint64_t bits) {
  const auto exchange = [&](std::uint64_t mask, unsigned distance) {
    const std::uint64_t differing = (bits ^ bits >> distance) & mask;
    bits ^= differing | differing << distance;
  };
  exchange(0x2222222222222222U, 1);
  exchange(0x0C0C0C0C0C0C0C0CU, 2);
  exchange(0x00F000F000F000F0U, 4);
  exchange(0x0000FF000000FF00U, 8);
  exchange(0x00000000FFFF0000U, 16);
  return bits;
}

}  // namespace

unsigned Blocks::inner_sides(std::uint32_t block) const {
  return (block >= across_) * side_bit(Direction::up) |
         (block + across_ < count_) * side_bit(Direction::down) |
         (block % across_ != 0) * side_bit(Direction::left) |
         (block % across_ != across_ - 1) * side_bit(Direction::right);
}

std::uint32_t Blocks::beside(std::uint32_t block, Direction side) const {
  const std::uint32_t step = side == Direction::up || side == Direction::down ? across_ : 1;
  return side == Direction::up || side == Direction::left ? block - step : block + step;
}

SparseCells::SparseCells(const Grid& grid, std::span<const Cell> lasting,
                         std::span<const Cell> lapsing, Budget& budget)
    : entries_(lasting.size() + lapsing.size(), budget), firsts_(Blocks(grid).count() + 1, budget) {
  const Blocks blocks(grid);
  for (const Cell cell : lasting) ++firsts_[blocks.place_of(cell).block];
  for (const Cell cell : lapsing) ++firsts_[blocks.place_of(cell).block];
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  const auto add = [&](Cell cell, bool lapses) {
    const BitPlace place = blocks.place_of(cell);
    const auto word = static_cast<std::uint8_t>(place.colour * block_side + place.word);
    entries_[--firsts_[place.block]] = {word, place.bit, key_of(grid[cell]), lapses};
  };
  for (const Cell cell : lasting) add(cell, false);
  for (const Cell cell : lapsing) add(cell, true);
}

void SparseCells::flip(std::uint32_t block, KeySet keys, Board& board) const {
  if (entries_.empty()) return;
  for (std::uint32_t index = firsts_[block], end = firsts_[block + 1]; index != end; ++index) {
    const Entry entry = entries_[index];
    const auto counts = static_cast<std::uint32_t>((keys >> entry.key & entry.lapses) ^ 1U);
    board[entry.word / block_side].words[entry.word % block_side] ^= counts << entry.bit;
  }
}

BitGrid::BitGrid(const Rules& rules, Budget& budget, Kernel expand)
    : rules_(rules),
      blocks_(rules.level().grid),
      kernel_(expand),
      open_(blocks_.count(), budget),
      barriers_(budget),
      doors_(rules.level().grid, {}, rules.index().door_cells, budget) {
  const Grid& grid = rules.level().grid;
  const CellSet& open = rules.index().open;
  Board* board = open_.data();
  for (std::uint32_t top = 0; top < grid.rows(); top += block_side) {
    const std::uint32_t rows = std::min(block_side, grid.rows() - top);
    for (std::uint32_t left = 0; left < grid.columns(); left += block_side, ++board) {
      const std::uint64_t inside =
          ~std::uint64_t{0} >> (block_side - std::min(block_side, grid.columns() - left));
      for (std::uint32_t row = 0; row < rows; ++row) {
        const std::uint64_t bits = unzip(open.from(grid.cell_at(top + row, left)) & inside);
        (*board)[row % 2].words[word_of_row(row)] = static_cast<std::uint32_t>(bits);
        (*board)[1 - row % 2].words[word_of_row(row)] = static_cast<std::uint32_t>(bits >> 32);
      }
    }
  }
  for (const Cell cell : rules.index().special_cells) {
    if (!is_one_way(grid[cell])) continue;
    barriers_.resize(blocks_.count());
    for (const Direction direction : directions) {
      const Cell next = grid.next_to(cell, direction);
      if (grid[next] == Tile::wall) continue;
      if (!step(level(), cell, direction)) bar(next, opposite(direction));
      if (!step(level(), next, opposite(direction))) bar(cell, direction);
    }
  }
}

void BitGrid::bar(Cell cell, Direction side) {
  const BitPlace place = blocks_.place_of(cell);
  Half& half = barriers_[place.block][static_cast<unsigned>(side)][place.colour];
  if (!place.is_in(half)) place.flip_in(half);
}

}  // namespace fewest::maze::bitboard
