// Hadlock's method: a route with d moves away from the exit is 2d longer than the Manhattan
// distance. Pass d visits the cells from the outside in, and gives each what its neighbours have.
// Those farther from the exit have already had this pass and the nearer ones have not, so a cell
// ends up with all that can get there with d such moves.
//
// The keys that matter are numbered 0 to 5, and a cell is a word in which bit s says that the
// walker can be there with the set s. A door is a mask on that word, and a key is a shift.
#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>
#include <vector>

#include "maze/bitboard/solvers.hpp"

namespace fewest::maze::bitboard {
namespace {

using KeySets = std::uint64_t;

/// For each key, the sets that hold it.
constexpr std::array<KeySets, 6> sets_with{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                           0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                           0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

KeySet keys_to_fetch(const Rules& rules) {
  return rules.index().keys & ~rules.keys_as_good_as_held();
}

/// What entering a tile does.
struct Effect {
  KeySets admitted = ~KeySets{0};
  /// The sets that lack the tile's key, and the key's bit in a set.
  KeySets gaining = 0;
  unsigned gain = 0;

  KeySets on(KeySets sets) const { return (sets & admitted) | (sets & gaining) << gain; }
};

/// The rows, or the columns, of the start and of the exit.
struct Axis {
  std::uint32_t start;
  std::uint32_t exit;
  std::uint32_t size;

  /// Those that a route with so many detours can touch.
  std::uint32_t first(std::uint32_t detours) const {
    return std::max(std::min(start, exit), detours) - detours;
  }
  std::uint32_t last(std::uint32_t detours) const {
    return std::min(std::max(start, exit) + detours, size - 1);
  }
  std::uint32_t to_exit(std::uint32_t from) const {
    return std::max(from, exit) - std::min(from, exit);
  }
};

class DetourSolver final : public search::Solver {
 public:
  DetourSolver(const Rules& rules, Incumbent& incumbent, Budget& budget)
      : grid_(rules.level().grid),
        start_(rules.level().starts.front()),
        exit_(rules.index().exits.front()),
        incumbent_(incumbent),
        budget_(budget) {
    effect_of(Tile::wall).admitted = 0;
    for (const KeyId key : SetBits{rules.index().doors & ~rules.items().held_at_start()}) {
      effect_of(door_tile(key)).admitted = 0;
    }
    unsigned number = 0;
    for (const KeyId key : SetBits{keys_to_fetch(rules)}) {
      effect_of(door_tile(key)).admitted = sets_with[number];
      effect_of(key_tile(key)) = {.gaining = ~sets_with[number], .gain = 1U << number};
      if (rules.items().goal_bits()[0] & only(key)) winning_ &= sets_with[number];
      ++number;
    }
    passes_.emplace_back(grid_.size(), budget)[start_] = 1;
  }

  search::Status advance(std::uint64_t steps) override {
    const bool keeps_route = budget_.options().keep_path;
    for (const std::uint64_t pause = steps_after(budget_, steps); budget_.steps() < pause;) {
      const std::uint32_t length = distance_to_exit(start_) + 2 * detours_;
      incumbent_.prove(length);
      if (keeps_route && detours_ > 0) passes_.push_back(passes_.back());
      pass();
      if (const KeySets won = passes_.back()[exit_] & winning_) {
        incumbent_.accept(length, keeps_route ? trace(std::countr_zero(won), length) : Route());
        return search::Status::settled;
      }
      if (++detours_ > max_detours) return search::Status::retired;
    }
    return search::Status::running;
  }

 private:
  /// With more, the waves are faster.
  static constexpr std::uint32_t max_detours = 24;
  static constexpr std::uint32_t cells_per_step = 8;

  Effect& effect_of(Tile tile) { return effects_[code_of(tile)]; }

  std::uint32_t distance_to_exit(Cell cell) const {
    return rows_.to_exit(grid_.row_of(cell)) + columns_.to_exit(grid_.column_of(cell));
  }

  void pass() {
    const std::uint32_t top = rows_.first(detours_);
    const std::uint32_t bottom = rows_.last(detours_);
    const std::uint32_t left = columns_.first(detours_);
    const std::uint32_t right = columns_.last(detours_);
    const std::uint32_t cells = (bottom + 1 - top) * (right + 1 - left);
    charge_states(budget_, cells);
    charge_steps(budget_, 1 + cells / cells_per_step);
    const auto sweep_row = [&](std::uint32_t row) {
      const Cell middle = grid_.cell_at(row, columns_.exit);
      sweep<1>(grid_.cell_at(row, left), middle);
      sweep<-1>(grid_.cell_at(row, right), middle - 1);
    };
    for (std::uint32_t row = top; row < rows_.exit; ++row) sweep_row(row);
    for (std::uint32_t row = bottom; row > rows_.exit; --row) sweep_row(row);
    sweep_row(rows_.exit);
  }

  /// From `cell` up to, but not including, `end`.
  template <int Ahead>
  void sweep(Cell cell, Cell end) {
    KeySets* const sets = passes_.back().data();
    const Tile* const tiles = grid_.tiles().data();
    const Cell stride = grid_.stride();
    for (KeySets behind = sets[cell - Ahead]; cell != end; cell += Ahead) {
      const KeySets around =
          sets[cell] | sets[cell + Ahead] | sets[cell - stride] | sets[cell + stride];
      sets[cell] = behind = effect_of(tiles[cell]).on(around | behind);
    }
  }

  /// The moves by which the walker is at the exit with `set`.
  Route trace(unsigned set, std::uint32_t length) {
    Route route(length);
    const std::uint32_t least = distance_to_exit(start_);
    for (Cell cell = exit_; length > 0; --length) {
      const unsigned before = set & ~effect_of(grid_[cell]).gain;
      for (const Direction back : directions) {
        const Cell from = grid_.next_to(cell, back);
        if (grid_[from] == Tile::wall) continue;
        const std::uint32_t total = length - 1 + distance_to_exit(from);
        const KeySets sets = total < least ? 0 : passes_[(total - least) / 2][from];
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
  const Cell start_;
  const Cell exit_;
  const Axis rows_{grid_.row_of(start_), grid_.row_of(exit_), grid_.rows()};
  const Axis columns_{grid_.column_of(start_), grid_.column_of(exit_), grid_.columns()};
  Incumbent& incumbent_;
  Budget& budget_;
  /// By tile, up to the buttons.
  std::array<Effect, code_of(Tile::first_button)> effects_{};
  KeySets winning_ = ~KeySets{0};
  std::uint32_t detours_ = 0;
  /// By cell. A route needs what each pass found, and a length only the last.
  std::vector<Vector<KeySets>> passes_;
};

}  // namespace

bool fits_detours(const Rules& rules) {
  const KeySet keys = keys_to_fetch(rules);
  return rules.index().has_plain_rules() && rules.level().starts.size() == 1 &&
         rules.items().goal_needs_exit() && rules.index().exits.size() == 1 &&
         std::popcount(keys) <= std::ssize(sets_with);
}

std::unique_ptr<search::Solver> detour_solver(const Rules& rules, Incumbent& incumbent,
                                              Budget& budget) {
  assert(fits_detours(rules));
  return std::make_unique<DetourSolver>(rules, incumbent, budget);
}

}  // namespace fewest::maze::bitboard
