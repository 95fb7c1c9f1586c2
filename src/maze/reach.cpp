// The fill takes 64 cells at a time, in the order of their numbers and with no regard to rows: the
// ring of wall keeps it from running over the end of one. It knows no distances.
#include "maze/reach.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

namespace fewest::maze {
namespace {

/// The runs of ones in `open` that hold a bit of `seeds`, which must lie within `open`.
std::uint64_t runs_with(std::uint64_t seeds, std::uint64_t open) {
  const std::uint64_t upwards = ((open + seeds) ^ open) & open;
#pragma GCC unroll 6
  for (unsigned span = 1; span < 64; span *= 2) {
    seeds |= open & seeds >> span;
    open &= open >> span;
  }
  return seeds | upwards;
}

class Fill {
 public:
  Fill(const Level& level, const Census& census, KeySet shut)
      : grid_(level.grid),
        margin_(grid_.stride() / 64 + 2),
        words_(census.open.word_count() + 2 * margin_),
        queue_(std::bit_ceil(words_.size())) {
    for (Cell first = 0; first < grid_.size(); first += 64) {
      word_of(first).dry = census.open.from(first);
    }
    for (const Cell door : census.door_cells) {
      word_of(door).dry ^= (shut >> key_of(grid_[door]) & 1U) << door % 64;
    }
  }

  bool is_wet(Cell cell) const { return (words_[margin_ + cell / 64].wet >> cell % 64 & 1U) != 0; }

  void open(Cell door) {
    word_of(door).dry |= std::uint64_t{1} << door % 64;
    const Cell stride = grid_.stride();
    if (is_wet(door - 1) || is_wet(door + 1) || is_wet(door - stride) || is_wet(door + stride)) {
      pour({&door, 1});
    }
  }

  void pour(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
      tail_ = pour(margin_ + cell / 64, std::uint64_t{1} << cell % 64, tail_);
    }
  }

  void settle() {
    const std::size_t row_words = grid_.stride() / 64;
    const unsigned row_bits = grid_.stride() % 64;
    std::size_t tail = tail_;
    for (std::size_t head = 0; head != tail; head = (head + 1) & (queue_.size() - 1)) {
      const std::size_t index = queue_[head];
      Word& word = words_[index];
      const std::uint64_t runs = runs_with(word.seeds, word.dry | word.seeds);
      word = {word.dry & ~runs, word.wet | runs, 0};
      tail = pour(index - 1, runs << 63, tail);
      tail = pour(index + 1, runs >> 63, tail);
      tail = pour(index - row_words, runs >> row_bits, tail);
      tail = pour(index - row_words - 1, runs << 1 << (63 - row_bits), tail);
      tail = pour(index + row_words, runs << row_bits, tail);
      tail = pour(index + row_words + 1, runs >> 1 >> (63 - row_bits), tail);
    }
    tail_ = 0;
  }

  CellSet wet_cells() const {
    CellSet cells(grid_);
    for (std::size_t index = 0; index < cells.word_count(); ++index) {
      cells.word(index) = words_[margin_ + index].wet;
    }
    return cells;
  }

 private:
  /// A word is in the queue while it has seeds.
  struct Word {
    std::uint64_t dry = 0;
    std::uint64_t wet = 0;
    std::uint64_t seeds = 0;
  };

  Word& word_of(Cell cell) { return words_[margin_ + cell / 64]; }

  /// Returns the queue's new tail. It has no branch, since none could be foreseen.
  std::size_t pour(std::size_t index, std::uint64_t cells, std::size_t tail) {
    Word& word = words_[index];
    const std::uint64_t before = word.seeds;
    word.seeds |= cells & word.dry;
    queue_[tail] = static_cast<std::uint32_t>(index);
    return (tail + ((before == 0) & (word.seeds != 0))) & (queue_.size() - 1);
  }

  const Grid& grid_;
  /// Empty words at both ends, so that every word has one above it and one below.
  std::size_t margin_;
  std::vector<Word> words_;
  std::vector<std::uint32_t> queue_;
  std::size_t tail_ = 0;
};

bool any_is_wet(std::span<const Cell> cells, const Fill& fill) {
  return std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return fill.is_wet(cell); });
}

/// Settles the fill, and returns the keys in it that are not among `held`.
KeySet find_keys(Fill& fill, const Grid& grid, const Census& census, KeySet held) {
  fill.settle();
  KeySet found = held;
  for (const Cell cell : census.key_cells) {
    if ((census.keys & ~found) == 0) break;
    found |= KeySet{fill.is_wet(cell)} << key_of(grid[cell]);
  }
  return found & ~held;
}

}  // namespace

Reach reach_of(const Level& level, const Census& census) {
  Reach reach{.keys = level.held_keys()};
  Fill fill(level, census, ~reach.keys);
  fill.pour(level.starts);
  KeySet fresh = find_keys(fill, level.grid, census, reach.keys);
  reach.free_cells = fill.wet_cells();
  for (; fresh != 0; fresh = find_keys(fill, level.grid, census, reach.keys)) {
    reach.keys |= fresh;
    for (const Cell door : census.door_cells) {
      if (fresh & only(key_of(level.grid[door]))) fill.open(door);
    }
  }
  const bool has_keys = level.goal == Goal::exit || (census.keys & ~reach.keys) == 0;
  reach.solvable = has_keys && (level.goal == Goal::keys || any_is_wet(census.exits, fill));
  reach.cells = fill.wet_cells();
  return reach;
}

KeySet keys_that_bar_the_exits(const Level& level, const Census& census, KeySet keys) {
  // From the exits, because what a door shuts off is mostly the smaller part.
  const auto bar = [&](KeySet shut) {
    Fill fill(level, census, shut);
    fill.pour(census.exits);
    fill.settle();
    return !any_is_wet(level.starts, fill);
  };
  if (!bar(keys)) return 0;
  KeySet barring = 0;
  for (; keys != 0; keys &= keys - 1) {
    if (bar(keys & -keys)) barring |= keys & -keys;
  }
  return barring;
}

}  // namespace fewest::maze
