#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "maze/grid.hpp"

namespace fewest::maze {

/// One bit for each Cell of a grid.
class CellSet {
 public:
  CellSet() = default;
  /// Empty. Two words to spare let `from` start at any cell.
  explicit CellSet(const Grid& grid) : words_(grid.size() / 64 + 3) {}

  bool contains(Cell cell) const { return (words_[cell / 64] >> cell % 64 & 1U) != 0; }
  void insert(Cell cell) { words_[cell / 64] |= std::uint64_t{1} << cell % 64; }

  /// The bits of cells 64 * `index` and up.
  std::uint64_t& word(std::size_t index) { return words_[index]; }
  /// The bits of the 64 cells that begin with `cell`.
  std::uint64_t from(Cell cell) const {
    return words_[cell / 64] >> cell % 64 | words_[cell / 64 + 1] << 1 << (63 - cell % 64);
  }

  std::size_t word_count() const { return words_.size(); }

  std::uint64_t size() const {
    std::uint64_t cells = 0;
    for (const std::uint64_t word : words_) cells += std::popcount(word);
    return cells;
  }

  bool operator==(const CellSet&) const = default;

 private:
  std::vector<std::uint64_t> words_;
};

}  // namespace fewest::maze
