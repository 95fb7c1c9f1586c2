#include <cassert>

#include "maze/bitboard/solvers.hpp"
#include "maze/bitboard/wavefront.hpp"

namespace fewest::maze::bitboard {
namespace {

class KeyWaves final : public search::Solver {
 public:
  KeyWaves(const BitGrid& bit_grid, Incumbent& incumbent, Budget& budget)
      : bit_grid_(bit_grid), incumbent_(incumbent), budget_(budget) {
    const KeySet first_keys = rules_.keys_as_good_as_held();
    const Cell start = rules_.level().starts.front();
    if (wins(first_keys, rules_.level().grid[start])) incumbent.accept(0, {});
    waves_.start(first_keys, start);
  }

  search::Status advance(std::uint64_t steps) override {
    const std::uint64_t pause = steps_after(budget_, steps);
    while (!incumbent_.have_met() && waves_.advance()) {
      for (const Arrival& arrival : waves_.arrivals()) {
        if (arrive(arrival)) return search::Status::settled;
      }
      incumbent_.prove(waves_.moves() + 1);
      if (budget_.steps() >= pause) return search::Status::running;
    }
    return search::Status::settled;
  }

 private:
  bool wins(KeySet keys, Tile tile) const {
    return rules_.items().meets_goal({&keys, 1}, tile == Tile::exit);
  }

  /// True at a win.
  bool arrive(const Arrival& arrival) {
    const Cell cell = bit_grid_.blocks().cell_at(arrival.place);
    const Tile tile = rules_.level().grid[cell];
    const KeySet keys = arrival.keys() | (is_key(tile) ? only(key_of(tile)) : 0);
    if (!wins(keys, tile)) {
      if (is_key(tile)) waves_.branch(arrival, keys);
      return false;
    }
    Route route;
    if (keeps_route_) waves_.trace(arrival.keys(), cell, 0, route);
    incumbent_.accept(waves_.moves(), std::move(route));
    return true;
  }

  const BitGrid& bit_grid_;
  const Rules& rules_ = bit_grid_.rules();
  Incumbent& incumbent_;
  Budget& budget_;
  const bool keeps_route_ = budget_.options().keep_path;
  const SparseCells marks_{
      rules_.level().grid,
      rules_.items().goal_needs_exit() ? rules_.index().exits : std::span<const Cell>(),
      rules_.index().key_cells, budget_};
  Wavefront waves_{bit_grid_, marks_, budget_, keeps_route_};
};

}  // namespace

std::unique_ptr<search::Solver> key_wave_solver(const BitGrid& bit_grid, Incumbent& incumbent,
                                                Budget& budget) {
  assert(bit_grid.level().starts.size() == 1 && bit_grid.level().teleports.empty());
  return std::make_unique<KeyWaves>(bit_grid, incumbent, budget);
}

}  // namespace fewest::maze::bitboard
