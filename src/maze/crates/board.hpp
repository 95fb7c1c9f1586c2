// Sets of squares as bit boards, and the walks, pushes and pulls of a whole set at once.
//
// This restates the step for floor, walls and crates, and the tests hold it to the plain search.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "maze/crates/warehouse.hpp"

namespace fewest::maze::crates {

template <std::size_t Width>
struct Squares {
  std::array<std::uint64_t, Width> words{};

  static Squares of(std::span<const Square> squares) {
    Squares set;
    for (const Square square : squares) set_bit(set.words, square);
    return set;
  }
  /// It writes whole words, as a load of several would have to wait for a store to one of them.
  static Squares of(Square square) {
    return by_word(
        [&](std::size_t at) { return std::uint64_t{at == square / 64U} << square % 64; });
  }

  [[gnu::always_inline]] static Squares by_word(auto&& word_at) {
    Squares set;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < Width; ++at) set.words[at] = word_at(at);
    return set;
  }

  Squares operator&(const Squares& set) const {
    return by_word([&](std::size_t at) { return words[at] & set.words[at]; });
  }
  Squares operator|(const Squares& set) const {
    return by_word([&](std::size_t at) { return words[at] | set.words[at]; });
  }
  Squares operator-(const Squares& set) const {
    return by_word([&](std::size_t at) { return words[at] & ~set.words[at]; });
  }

  /// Every square raised or lowered by `count`, which is from 1 to 63.
  Squares operator<<(unsigned count) const {
    return by_word([&](std::size_t at) {
      return words[at] << count | (at > 0 ? words[at - 1] >> (64 - count) : 0);
    });
  }
  Squares operator>>(unsigned count) const {
    return by_word([&](std::size_t at) {
      return words[at] >> count | (at + 1 < Width ? words[at + 1] << (64 - count) : 0);
    });
  }

  bool empty() const {
    std::uint64_t all = 0;
#pragma GCC unroll 4
    for (const std::uint64_t word : words) all |= word;
    return all == 0;
  }
  bool contains(Square square) const { return has_bit(words, square); }
  bool meets(const Squares& set) const { return !(*this & set).empty(); }

  std::size_t size() const {
    std::size_t count = 0;
    for (const std::uint64_t word : words) count += std::popcount(word);
    return count;
  }

  /// The set must not be empty.
  Square first() const {
    std::size_t at = 0;
    while (at + 1 < Width && words[at] == 0) ++at;
    return static_cast<Square>(64 * at + std::countr_zero(words[at]));
  }

  /// In ascending order.
  void for_each(auto&& visit) const {
    for (std::size_t at = 0; at < Width; ++at) {
      for (const unsigned bit : SetBits{words[at]}) visit(static_cast<Square>(64 * at + bit));
    }
  }
};

/// A move that takes a crate along: a push on the forward side, a pull on the backward one.
struct Shove {
  Direction direction;
  /// The crate's squares.
  Square from;
  Square to;
  /// Where the walker stands afterwards.
  Square walker;
};

template <std::size_t Width>
class Board {
 public:
  using Set = Squares<Width>;

  /// The steps that it costs to advance a set of walkers by one move.
  static constexpr std::uint64_t steps_per_wave = (Width + 1) / 2;

  /// `given` must outlive the board.
  explicit Board(const Warehouse& given) : warehouse(given), stride_(given.stride) {
    for (Bit square = 0; square < warehouse.cells.size(); ++square) {
      if (warehouse.cells[square] != 0) set_bit(floor.words, square);
    }
  }

  /// The crates, and then the walker.
  using State = std::array<std::uint64_t, Width + 1>;

  static State state_of(const Set& crates, Square walker) {
    State state{};
    std::copy(crates.words.begin(), crates.words.end(), state.begin());
    state.back() = walker;
    return state;
  }

  /// The set at the head of a state.
  static Set set_in(ConstWords state) {
    return Set::by_word([&](std::size_t at) { return state[at]; });
  }

  /// Where a side's search sets out, which is where the other's ends.
  const Set& first_crates(Side side) const { return side == forward ? crates_ : plates_; }
  const Set& first_walkers(Side side) const { return side == forward ? start_ : ends_; }

  bool covers_plates(const Set& crates) const { return (plates_ - crates).empty(); }
  bool is_win(const Set& crates, const Set& walkers) const {
    return covers_plates(crates) && walkers.meets(ends_);
  }

  [[gnu::always_inline]] Set moved(const Set& set, Direction direction) const {
    switch (direction) {
      case Direction::up: return set >> stride_;
      case Direction::down: return set << stride_;
      case Direction::left: return set >> 1;
      case Direction::right: break;
    }
    return set << 1;
  }

  /// The squares next to those of the set, walls too.
  [[gnu::always_inline]] Set around(const Set& set) const {
    return set << 1 | set >> 1 | set << stride_ | set >> stride_;
  }

  /// Calls `bool visit(squares, distance)` for what the walkers reach in 0, 1, 2... moves without
  /// a push, while it says true. Returns all that was visited.
  Set walk(const Set& crates, Set walkers, auto&& visit) const {
    const Set free = floor - crates;
    Set left = free - walkers;
    for (int distance = 0; !walkers.empty() && visit(walkers, distance); ++distance) {
      walkers = around(walkers) & left;
      left = left - walkers;
    }
    return free - left;
  }

  /// All that the walkers reach without a push.
  Set zone(const Set& crates, const Set& walkers) const {
    return walk(crates, walkers, [](const Set&, int) { return true; });
  }

  /// Adds to `path` a shortest walk from its last square to one of `ends`. There must be one.
  void extend(std::vector<Square>& path, const Set& crates, const Set& ends) const {
    std::vector<Set> layers;
    walk(crates, ends - crates, [&](const Set& layer, int /*distance*/) {
      if (layer.contains(path.back())) return false;
      layers.push_back(layer);
      return true;
    });
    for (; !layers.empty(); layers.pop_back()) {
      path.push_back((around(Set::of(path.back())) & layers.back()).first());
    }
  }

  /// The shove of the crate on `from`.
  Shove shove(Side side, Square from, Direction direction) const {
    const int offset = warehouse.offset(direction);
    return {direction, from, static_cast<Square>(from + offset),
            static_cast<Square>(side == forward ? from : from + 2 * offset)};
  }

  static Set after(const Set& crates, Shove made) {
    return (crates - Set::of(made.from)) | Set::of(made.to);
  }

  /// The crates that one of `walkers` can shove onto a square of `allowed`, past no other of them.
  [[gnu::always_inline]] Set movable(Side side, const Set& crates, const Set& walkers,
                                     const Set& allowed, Direction direction) const {
    const Direction back = opposite(direction);
    if (side == forward) return crates & moved(walkers, direction) & moved(allowed - crates, back);
    return crates & moved(walkers & allowed & moved(floor - crates, back), back);
  }

  void for_each_shove(Side side, const Set& crates, const Set& walkers, const Set& allowed,
                      auto&& visit) const {
    const std::array by_direction{movable(side, crates, walkers, allowed, Direction::up),
                                  movable(side, crates, walkers, allowed, Direction::down),
                                  movable(side, crates, walkers, allowed, Direction::left),
                                  movable(side, crates, walkers, allowed, Direction::right)};
    unsigned possible = 0;
#pragma GCC unroll 4
    for (unsigned index = 0; index < 4; ++index) {
      possible |= (by_direction[index].empty() ? 0U : 1U) << index;
    }
    for (const unsigned index : SetBits{possible}) {
      by_direction[index].for_each([&](Square at) { visit(shove(side, at, directions[index])); });
    }
  }

  const Warehouse& warehouse;
  Set floor;

 private:
  unsigned stride_;
  Set crates_ = Set::of(warehouse.crates);
  Set plates_ = Set::of(warehouse.plates);
  Set start_ = Set::of(warehouse.start);
  Set ends_ = Set::of(warehouse.ends);
};

/// What `job(board)` returns, for the first of these widths that holds the warehouse, or else the
/// widest board. Each width is compiled apart, so a caller names only those that repay it.
template <std::size_t Width, std::size_t... Wider>
auto with_board(const Warehouse& warehouse, auto&& job) {
  if (warehouse.cells.size() <= 64 * Width) return job(Board<Width>(warehouse));
  if constexpr (sizeof...(Wider) == 0) {
    return job(Board<max_squares / 64>(warehouse));
  } else {
    return with_board<Wider...>(warehouse, job);
  }
}

}  // namespace fewest::maze::crates
