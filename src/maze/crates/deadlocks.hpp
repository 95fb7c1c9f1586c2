// Cuts that show a position to lie on no way from the start to a win. They remove no win at all,
// so unlike corral and tunnel cuts they keep the count of moves exact.
//
// Each holds for both sides. Forward, the crates can no longer be pushed onto the plates; backward,
// they cannot be pulled to where they started.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "fewest/state_numbers.hpp"
#include "maze/crates/board.hpp"
#include "maze/crates/matching.hpp"
#include "maze/crates/solver.hpp"
#include "maze/model/coverage.hpp"

namespace fewest::maze::crates {

inline constexpr std::size_t max_pattern_size = 4;

/// For every pattern of a few crates, whether they could reach targets if they were alone on the
/// board. A search of the other side lists those that can. No crate may be spare.
template <std::size_t Width>
class PatternTable {
 public:
  using Set = Squares<Width>;

  /// `size` is the number of crates in a pattern, from 2 to `max_pattern_size`. They keep to the
  /// squares of `live`.
  PatternTable(const Board<Width>& board, const Set& live, Side side, std::size_t size,
               Budget& budget)
      : size_(size),
        live_count_(live.size()),
        ranks_(board.warehouse.cells.size(), budget),
        last_(budget) {
    Square rank = 0;
    live.for_each([&](Square square) { ranks_[square] = rank++; });
    std::size_t rows = directions.size();
    for (std::size_t crate = 1; crate < size; ++crate) rows *= live_count_;
    last_.resize(rows);
    list_patterns(board, live, side, budget);
  }

  /// Only the patterns with the crate that was shoved can have changed.
  bool allows(const Set& crates, Shove made) const {
    const Set others = crates - Set::of(made.to);
    if (size_ == 2) return allows_last<0>(first_row(made), others);
    return size_ == 3 ? allows_last<1>(first_row(made), others)
                      : allows_last<2>(first_row(made), others);
  }

 private:
  std::size_t first_row(Shove made) const {
    return ranks_[made.to] * directions.size() + static_cast<std::size_t>(made.direction);
  }
  std::size_t next_row(std::size_t row, Square crate) const {
    return row * live_count_ + ranks_[crate];
  }

  /// Whichever `Count` crates of `rest` come next in the pattern, any later one may be its last.
  template <std::size_t Count>
  bool allows_last(std::size_t row, Set rest) const {
    if constexpr (Count == 0) {
      return (rest - last_[row]).empty();
    } else {
      bool allowed = true;
      for (std::size_t at = 0; at < Width; ++at) {
        for (const unsigned bit : SetBits{rest.words[at]}) {
          rest.words[at] &= rest.words[at] - 1;
          allowed &= allows_last<Count - 1>(next_row(row, 64 * at + bit), rest);
        }
      }
      return allowed;
    }
  }

  void allow(const Set& crates, Shove made) {
    std::size_t row = first_row(made);
    Set rest = crates - Set::of(made.to);
    for (std::size_t chosen = 2; chosen < size_; ++chosen) {
      row = next_row(row, rest.first());
      rest = rest - Set::of(rest.first());
    }
    last_[row] = last_[row] | rest;
  }

  static void for_each_subset(std::span<const Square> squares, std::size_t size, const Set& chosen,
                              auto&& visit) {
    if (size == 0) return visit(chosen);
    for (; squares.size() >= size; squares = squares.subspan(1)) {
      for_each_subset(squares.subspan(1), size - 1, chosen | Set::of(squares[0]), visit);
    }
  }

  /// Each shove of this search is the reverse of one that leads to a pattern which is allowed.
  void list_patterns(const Board<Width>& board, const Set& live, Side side, Budget& budget) {
    StateNumbers<std::array<std::uint64_t, Width>> patterns(budget);
    Vector<Set> reached(budget);
    Vector<std::pair<Set, Set>> zones(budget);
    const auto reach = [&](const Set& crates, const Set& walkers) {
      charge_steps(budget, 2);
      const auto [number, is_new] = number_state(patterns, crates.words);
      if (is_new) reached.emplace_back();
      if ((walkers - reached[number]).empty()) return;
      charge_steps(budget, 4 * board.steps_per_wave);
      zones.emplace_back(crates, board.zone(crates, walkers));
      reached[number] = reached[number] | zones.back().second;
    };
    for_each_subset(board.warehouse.targets(side), size_, {}, [&](const Set& crates) {
      reach(crates, board.first_walkers(other(side)) - crates);
    });
    while (!zones.empty()) {
      const Set crates = zones.back().first;
      const Set zone = zones.back().second;
      zones.pop_back();
      board.for_each_shove(other(side), crates, zone, live, [&](Shove back) {
        allow(crates, board.shove(side, back.to, opposite(back.direction)));
        reach(board.after(crates, back), Set::of(back.walker));
      });
    }
  }

  std::size_t size_;
  std::size_t live_count_;
  /// By square: how many live squares come before it.
  Vector<Square> ranks_;
  /// By a shove and the pattern's other crates in ascending order, but for the last: where that
  /// one may stand.
  Vector<Set> last_;
};

template <std::size_t Width>
class Deadlocks {
 public:
  using Set = Squares<Width>;

  Deadlocks(const Board<Width>& board, const Tuning& tuning, Budget& budget)
      : board_(board), tuning_(tuning), budget_(budget), first_step_(budget.steps()) {
    for (const Side side : sides) matchers_.emplace_back(board.warehouse, side, budget);
    board.floor.for_each([&](Square square) {
      const bool is_dead =
          !matchers_[forward].is_live(square) || !matchers_[backward].is_live(square);
      if (!hit("dead square", is_dead)) set_bit(live_.words, square);
    });
    schedule_patterns();
  }

  /// The squares on which a crate can stand on its way from the start to a win.
  const Set& live() const { return live_; }
  const Matcher& matcher(Side side) const { return matchers_[side]; }

  /// Whether the bound of a matching shows that there is none.
  static bool is_unmatched(Side side, Distance bound) {
    return hit("unmatched", bound >= Matcher::unmatched, side);
  }

  /// Takes away every crate that could be moved, until those that are left hold each other fast.
  bool is_frozen(Side side, Set crates) const {
    const Set& targets = board_.first_crates(other(side));
    while (!(crates - targets).empty()) {
      charge_steps(budget_, board_.steps_per_wave);
      const Set free = board_.floor - crates;
      Set loose;
#pragma GCC unroll 4
      for (const Direction direction : directions) {
        loose = loose | board_.movable(side, crates, free, live_, direction);
      }
      if (loose.empty()) {
        return hit("frozen", (crates - targets).size() > board_.warehouse.spare_crates(), side);
      }
      crates = crates - loose;
    }
    return false;
  }

  /// `crates` are as the shove leaves them, all on live squares.
  bool has_lost_pattern(Side side, const Set& crates, Shove made) const {
    return hit("lost pattern", tables_[side] && !tables_[side]->allows(crates, made), side);
  }

  /// Builds the tables for patterns of one more crate, if the work so far warrants it. They
  /// rule out all that the old ones did.
  void learn_patterns() {
    if (budget_.steps() - first_step_ < next_tables_) return;
    ++pattern_size_;
    for (const Side side : sides)
      tables_[side].emplace(board_, live_, side, pattern_size_, budget_);
    schedule_patterns();
  }

 private:
  void schedule_patterns() {
    const Warehouse& warehouse = board_.warehouse;
    const std::size_t size = pattern_size_ + 1;
    next_tables_ = unlimited;
    if (size > max_pattern_size || size >= warehouse.crates.size() || warehouse.spare_crates() != 0)
      return;
    std::uint64_t patterns = 1;
    for (std::size_t crate = 0; crate < size; ++crate) {
      patterns = patterns * (live_.size() - crate) / (crate + 1);
    }
    next_tables_ = patterns * tuning_.steps_per_pattern * board_.steps_per_wave;
  }

  const Board<Width>& board_;
  Tuning tuning_;
  Budget& budget_;
  std::uint64_t first_step_;
  std::uint64_t next_tables_ = 0;
  std::size_t pattern_size_ = 1;
  Set live_;
  /// By Side.
  std::vector<Matcher> matchers_;
  std::array<std::optional<PatternTable<Width>>, 2> tables_;
};

}  // namespace fewest::maze::crates
