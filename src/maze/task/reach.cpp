// The fill takes 64 cells at a time, in the order of their numbers and with no regard to rows: the
// ring of wall keeps it from running over the end of one. It knows no distances.
#include "maze/task/reach.hpp"

#include <algorithm>
#include <bit>
#include <span>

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
  Fill(const Level& level, const LevelIndex& index, KeySet shut, Budget& budget)
      : grid_(level.grid),
        budget_(budget),
        margin_(grid_.stride() / 64 + 2),
        words_(index.open.words().size() + 2 * margin_, budget),
        queue_(std::bit_ceil(words_.size()), budget) {
    for (Cell first = 0; first < grid_.size(); first += 64) {
      word_of(first).unvisited = index.open.words()[first / 64];
    }
    for (const Cell door : index.door_cells) {
      word_of(door).unvisited ^= (shut >> key_of(grid_[door]) & 1U) << door % 64;
    }
    for (const Cell cell : index.special_cells) {
      word_of(cell).unvisited ^= std::uint64_t{is_button(grid_[cell])} << cell % 64;
    }
  }

  bool has_reached(Cell cell) const {
    return (words_[margin_ + cell / 64].reached >> cell % 64 & 1U) != 0;
  }

  bool touches(Cell cell) const {
    const Cell stride = grid_.stride();
    return has_reached(cell - 1) || has_reached(cell + 1) || has_reached(cell - stride) ||
           has_reached(cell + stride);
  }

  void close(Cell cell) { word_of(cell).unvisited &= ~(std::uint64_t{1} << cell % 64); }

  void open(Cell door) {
    word_of(door).unvisited |= std::uint64_t{1} << door % 64;
    if (touches(door)) seed({&door, 1});
  }

  bool has_seeds() const { return tail_ != 0; }

  void seed(std::span<const Cell> cells) {
    for (const Cell cell : cells) {
      tail_ = seed(margin_ + cell / 64, std::uint64_t{1} << cell % 64, tail_);
    }
  }

  void run() {
    const std::size_t row_words = grid_.stride() / 64;
    const unsigned row_bits = grid_.stride() % 64;
    std::size_t tail = tail_;
    for (std::size_t head = 0; head != tail; head = (head + 1) & (queue_.size() - 1)) {
      const std::size_t index = queue_[head];
      Word& word = words_[index];
      const std::uint64_t runs = runs_with(word.seeds, word.unvisited | word.seeds);
      word = {word.unvisited & ~runs, word.reached | runs, 0};
      tail = seed(index - 1, runs << 63, tail);
      tail = seed(index + 1, runs >> 63, tail);
      tail = seed(index - row_words, runs >> row_bits, tail);
      tail = seed(index - row_words - 1, runs << 1 << (63 - row_bits), tail);
      tail = seed(index + row_words, runs << row_bits, tail);
      tail = seed(index + row_words + 1, runs >> 1 >> (63 - row_bits), tail);
    }
    tail_ = 0;
    charge_steps(budget_, 1);
  }

  CellSet reached_cells() const {
    CellSet cells(grid_);
    for (std::size_t index = 0; index < cells.words().size(); ++index) {
      cells.words()[index] = words_[margin_ + index].reached;
    }
    return cells;
  }

 private:
  /// A word is in the queue while it has seeds.
  struct Word {
    std::uint64_t unvisited = 0;
    std::uint64_t reached = 0;
    std::uint64_t seeds = 0;
  };

  Word& word_of(Cell cell) { return words_[margin_ + cell / 64]; }

  /// Returns the queue's new tail. It has no branch, since none could be foreseen.
  std::size_t seed(std::size_t index, std::uint64_t cells, std::size_t tail) {
    Word& word = words_[index];
    const std::uint64_t before = word.seeds;
    word.seeds |= cells & word.unvisited;
    queue_[tail] = static_cast<std::uint32_t>(index);
    return (tail + ((before == 0) & (word.seeds != 0))) & (queue_.size() - 1);
  }

  const Grid& grid_;
  Budget& budget_;
  /// Empty words at both ends, so that every word has one above it and one below.
  std::size_t margin_;
  Vector<Word> words_;
  Vector<std::uint32_t> queue_;
  std::size_t tail_ = 0;
};

bool reaches_any(std::span<const Cell> cells, const Fill& fill) {
  return std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return fill.has_reached(cell); });
}

enum class Teleports : std::uint8_t { forward, backward, both_ways };

/// Runs the fill, through teleports too.
void fill_up(Fill& fill, const Level& level, Teleports way = Teleports::forward) {
  do {
    fill.run();
    for (const auto& [from, to] : level.teleports) {
      if (way != Teleports::backward && fill.has_reached(from)) fill.seed({&to, 1});
      if (way != Teleports::forward && fill.has_reached(to)) fill.seed({&from, 1});
    }
  } while (fill.has_seeds());
}

/// The cells of the fill, and the buttons beside them.
CellSet cells_of(const Fill& fill, const Grid& grid, const LevelIndex& index) {
  CellSet cells = fill.reached_cells();
  for (const Cell cell : index.special_cells) {
    if (is_button(grid[cell]) && fill.touches(cell)) cells.insert(cell);
  }
  return cells;
}

bool can_take(const Fill& fill, const Grid& grid, Cell key) {
  return is_button(grid[key]) ? fill.touches(key) : fill.has_reached(key);
}

/// The keys in the fill that are not among `held`.
KeySet find_keys(const Fill& fill, const Rules& rules, KeySet held) {
  const Grid& grid = rules.level().grid;
  KeySet found = held;
  for (const Cell cell : rules.index().key_cells) {
    if (is_subset(rules.index().keys, found)) break;
    found |= KeySet{can_take(fill, grid, cell)} << key_of(grid[cell]);
  }
  for (const auto& [cell, key] : rules.level().device_keys) {
    found |= KeySet{fill.has_reached(cell) || rules.level().has_crate(cell)} << key;
  }
  return found & ~held;
}

/// False if it needs a key that is not among `keys`.
bool may_hold(const Condition& condition, KeySet keys) {
  bool may = true;
  condition.for_each_term([&](const Condition& term) {
    const bool needs_one = term.kind <= Condition::Kind::at_least && term.count != 0;
    may &= !needs_one || (keys & only(term.key)) != 0;
  });
  return may;
}

/// The cells besides doors at which the fill waits. Elsewhere they count as floor, since to be
/// finer pays only where that may rid the level of the rules that fit no graph.
std::vector<Cell> barriers_of(const Rules& rules) {
  const Level& level = rules.level();
  const LevelIndex& index = rules.index();
  if (!(index.traits & (trait::lossy | trait::layered))) return {};
  std::vector<Cell> barriers = index.special_cells;
  if (level.goal == Goal::exit)
    barriers.insert(barriers.end(), index.exits.begin(), index.exits.end());
  std::erase_if(barriers, [&](Cell cell) {
    const Tile tile = level.grid[cell];
    // A slide treats a hole otherwise than a wall, so that one beside ice takes part in play.
    if (tile == Tile::hole) return level.is_beside_ice(cell);
    // The step onto an exit pushes a crate that lies there, so what is beyond it takes part too.
    if (tile == Tile::exit) return level.has_crate(cell);
    return tile != Tile::gate && !is_one_way(tile);
  });
  return barriers;
}

/// Opens the barriers that some play may get past, and takes them off the list. A crate can fill a
/// hole, and be pushed over an exit.
void open_barriers(std::vector<Cell>& barriers, Fill& fill, const Level& level, KeySet keys) {
  const bool has_crate = reaches_any(level.crates, fill);
  const auto can_pass = [&](Cell cell) {
    const Tile tile = level.grid[cell];
    if (tile == Tile::gate) return may_hold(level.conditions.at(cell), keys);
    if (!is_one_way(tile)) return has_crate;
    return std::any_of(directions.begin(), directions.end(), [&](Direction side) {
      return side != arrow_of(tile) && fill.has_reached(level.grid.next_to(cell, side));
    });
  };
  std::erase_if(barriers, [&](Cell cell) {
    if (!can_pass(cell)) return false;
    fill.open(cell);
    return true;
  });
}

}  // namespace

bool Reach::contains_any(std::span<const Cell> some) const {
  return std::any_of(some.begin(), some.end(), [&](Cell cell) { return contains(cell); });
}

Reach reach_of(const Rules& rules, Budget& budget) {
  const Level& level = rules.level();
  const LevelIndex& index = rules.index();
  Reach reach{.keys = level.held_keys()};
  Fill fill(level, index, ~reach.keys, budget);
  fill.seed(level.starts);
  std::vector<Cell> barriers = barriers_of(rules);
  for (const Cell cell : barriers) fill.close(cell);
  fill_up(fill, level);
  reach.free_cells = fill.reached_cells().size();
  for (;; fill_up(fill, level)) {
    const KeySet fresh = find_keys(fill, rules, reach.keys);
    reach.keys |= fresh;
    for (const Cell door : fresh != 0 ? index.door_cells : std::span<const Cell>()) {
      if (fresh & only(key_of(level.grid[door]))) fill.open(door);
    }
    charge_steps(budget, (barriers.size() + level.device_keys.size()) / 4);
    open_barriers(barriers, fill, level, reach.keys);
    if (!fill.has_seeds()) break;
  }
  reach.cells = cells_of(fill, level.grid, index);
  for (const Cell cell : barriers) {
    if (level.grid[cell] == Tile::exit && fill.touches(cell)) reach.cells.insert(cell);
  }
  const Items& items = rules.items();
  reach.solvable = (!items.goal_needs_exit() || reach.contains_any(index.exits)) &&
                   (level.goal != Goal::condition || may_hold(level.goal_condition, reach.keys));
  for (const Cell cell :
       items.keys_of_the_goal() != 0 ? index.key_cells : std::span<const Cell>()) {
    const Item key = items.at(cell);
    const bool is_counted = items.counted_keys() & only(key_of(key.tile));
    const bool can_be_had = is_counted ? reach.contains(cell) : reach.keys & only(key.bit);
    reach.solvable &= can_be_had || !has_bit(items.goal_bits(), key.bit);
  }
  return reach;
}

Reach reach_of(const Rules& rules) {
  const Options options;
  Budget budget(options);
  return reach_of(rules, budget);
}

CellSet within_walls(const Level& level, const LevelIndex& index, Budget& budget) {
  Fill fill(level, index, 0, budget);
  fill.seed(level.starts);
  fill_up(fill, level, Teleports::both_ways);
  return cells_of(fill, level.grid, index);
}

KeySet keys_that_bar_the_exits(const Rules& rules, KeySet keys, Budget& budget) {
  // The fill is from the exits, because what a door shuts off is mostly the smaller part.
  const auto bar = [&](KeySet shut) {
    Fill fill(rules.level(), rules.index(), shut, budget);
    fill.seed(rules.index().exits);
    fill_up(fill, rules.level(), Teleports::backward);
    return !reaches_any(rules.level().starts, fill);
  };
  if (keys == 0 || !bar(keys)) return 0;
  KeySet barring = 0;
  for (const KeyId key : SetBits{keys}) barring |= bar(only(key)) ? only(key) : 0;
  return barring;
}

}  // namespace fewest::maze
