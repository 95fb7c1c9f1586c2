// Method (Hadlock's): a route with d moves away from the exit is 2d longer than the Manhattan
// distance. Pass d visits the cells from the outside in, and gives each what its neighbours have.
// Those farther from the exit have already had this pass and the nearer ones have not, so a cell
// ends up with all that can get there with d such moves.
//
// Encoding: the keys that matter are numbered 0 to 5, and a cell is a word in which bit s says that
// the walker can be there with the set s. A door is a mask on that word, and a key is a shift.
#include "maze/cells/detours.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "fewest/detail/storage.hpp"
#include "maze/cells/goal.hpp"

namespace fewest::maze::cells {
namespace {

using Sets = std::uint64_t;

/// For each key, the sets that hold it.
constexpr std::array<Sets, 6> sets_with{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                        0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

/// What entering a tile does.
struct Effect {
  Sets admitted = ~Sets{0};
  /// The sets that lack the tile's key, and the key's bit in a set.
  Sets gaining = 0;
  unsigned gain = 0;

  Sets on(Sets sets) const { return (sets & admitted) | (sets & gaining) << gain; }
};

/// The rows, or the columns, of the start and of the exit.
struct Axis {
  std::uint32_t start, exit, size;

  /// Those that a route with so many detours can touch.
  std::uint32_t first(std::uint32_t detours) const {
    return std::max(std::min(start, exit), detours) - detours;
  }
  std::uint32_t last(std::uint32_t detours) const {
    return std::min(std::max(start, exit) + detours, size - 1);
  }
  std::uint32_t count(std::uint32_t detours) const { return last(detours) + 1 - first(detours); }
  std::uint32_t to_exit(std::uint32_t from) const {
    return std::max(from, exit) - std::min(from, exit);
  }
};

class Detours {
 public:
  Detours(const Level& level, const Census& census, Budget& budget)
      : grid_(level.grid),
        start_(level.starts.front()),
        exit_(census.exits.front()),
        rows_{grid_.row_of(start_), grid_.row_of(exit_), grid_.rows()},
        columns_{grid_.column_of(start_), grid_.column_of(exit_), grid_.columns()},
        budget_(budget) {
    effect_of(Tile::wall).admitted = 0;
    const KeySet useful = keys_that_matter(level, census);
    const KeySet held = level.held_keys();

    for (unsigned key = 0, number = 0; key < max_keys; ++key) {
      if (useful & only(key)) {
        effect_of(door_tile(key)).admitted = sets_with[number];
        effect_of(key_tile(key)) = {.gaining = ~sets_with[number], .gain = 1U << number};
        if (level.goal != Goal::exit) winning_ &= sets_with[number];
        ++number;
      } else if (!(held & only(key))) {
        effect_of(door_tile(key)).admitted = 0;
      }
    }
  }

  Solution run() {
    for (std::uint32_t detours = 0;; ++detours) {
      const std::uint32_t length = distance_to_exit(start_) + 2 * detours;
      budget_.prove(length);
      const std::uint32_t cells = rows_.count(detours) * columns_.count(detours);
      if (!budget_.spend(cells) || !prepare_pass(detours)) return unsolved(budget_);
      pass(detours);
      if (const Sets won = passes_.back()[exit_] & winning_) {
        return {Outcome::solved, Stop::none, length,
                budget_.options().keep_path ? trace(std::countr_zero(won), length) : Route()};
      }
    }
  }

 private:
  Effect& effect_of(Tile tile) { return effects_[code_of(tile)]; }

  std::uint32_t distance_to_exit(Cell cell) const {
    return rows_.to_exit(grid_.row_of(cell)) + columns_.to_exit(grid_.column_of(cell));
  }

  /// A route needs what each pass found; a length needs only the last. Memory outside the rows and
  /// columns of a pass is never touched.
  bool prepare_pass(std::uint32_t detours) {
    if (detours > 0 && !budget_.options().keep_path) return true;
    detail::Array<Sets> sets(grid_.size(), budget_, detail::Fill::sparse_zeros);
    if (sets.empty()) return false;
    sets[start_] = 1;
    for (auto row = rows_.first(detours); detours > 0 && row <= rows_.last(detours); ++row) {
      const Cell first = grid_.cell_at(row, columns_.first(detours));
      std::copy_n(&passes_.back()[first], columns_.count(detours), &sets[first]);
    }
    return passes_.push(std::move(sets));
  }

  void pass(std::uint32_t detours) {
    for (std::uint32_t row = rows_.first(detours); row < rows_.exit; ++row) pass(row, detours);
    for (std::uint32_t row = rows_.last(detours); row > rows_.exit; --row) pass(row, detours);
    pass(rows_.exit, detours);
  }

  void pass(std::uint32_t row, std::uint32_t detours) {
    const Cell middle = grid_.cell_at(row, columns_.exit);
    sweep<1>(grid_.cell_at(row, columns_.first(detours)), middle);
    sweep<-1>(grid_.cell_at(row, columns_.last(detours)), middle - 1);
  }

  /// From `cell` up to, but not including, `end`.
  template <int step>
  void sweep(Cell cell, Cell end) {
    Sets* const sets = passes_.back().begin();
    const Tile* const tiles = grid_.tiles().data();
    const Cell stride = grid_.stride();
    for (Sets behind = sets[cell - step]; cell != end; cell += step) {
      const Sets around =
          sets[cell] | sets[cell + step] | sets[cell - stride] | sets[cell + stride];
      sets[cell] = behind = effect_of(tiles[cell]).on(around | behind);
    }
  }

  Route trace(unsigned set, std::uint32_t length) {
    Route route(length);
    Cell cell = exit_;
    for (; length > 0; --length) {
      const unsigned before = set & ~effect_of(grid_[cell]).gain;
      for (const Direction back : directions) {
        const Cell from = grid_.next_to(cell, back);
        if (grid_[from] == Tile::wall) continue;
        const std::uint32_t total = length - 1 + distance_to_exit(from);
        if (total < distance_to_exit(start_)) continue;
        const Sets sets = passes_[(total - distance_to_exit(start_)) / 2][from];
        if (!((sets >> set | sets >> before) & 1U)) continue;
        if (!(sets >> set & 1U)) set = before;
        route[length - 1].direction = opposite(back);
        cell = from;
        break;
      }
    }
    return route;
  }

  const Grid& grid_;
  Cell start_;
  Cell exit_;
  Axis rows_;
  Axis columns_;
  Budget& budget_;
  /// By tile, up to the buttons.
  std::array<Effect, code_of(Tile::first_button)> effects_{};
  Sets winning_ = ~Sets{0};
  detail::List<detail::Array<Sets>> passes_{budget_};
};

}  // namespace

bool can_count_detours(const Level& level, const Census& census) {
  return level.starts.size() == 1 && level.goal != Goal::keys && census.exits.size() == 1 &&
         std::popcount(keys_that_matter(level, census)) <= std::ssize(sets_with);
}

Solution search_by_detours(const Level& level, const Census& census, Budget& budget) {
  return Detours(level, census, budget).run();
}

}  // namespace fewest::maze::cells
