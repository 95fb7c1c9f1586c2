// Breadth-first search of a BitGrid, thousands of cells at a time.
//
// A wavefront holds one wave for each set of keys, and all of them make their moves together. A
// wave has a Patch in each block that it has entered, and only patches with a front are awake, so a
// move costs what its front touches and not what the grid measures. Whatever a wave with more keys
// has already reached is dominated for a wave with fewer, and is pruned from it.
//
// A patch takes 1.6 KB, or 3.1 bits for each cell and key set; with a trail, 5.1 bits.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <mutex>
#include <span>

#include "fewest/state_numbers.hpp"
#include "maze/bitboard/bit_grid.hpp"

namespace fewest::maze::bitboard {

/// About what one wave takes for a whole grid of open ground. The move of a patch is one step.
inline std::uint64_t steps_per_flood(const Grid& grid) {
  return std::uint64_t{2} * block_side * Blocks(grid).count();
}

/// A wave has come to a marked cell.
struct Arrival {
  Patch* patch;
  BitPlace place;

  KeySet keys() const { return patch->keys; }
};

class Wavefront {
 public:
  /// The arguments must outlive the wavefront. Several may share them, each on its own thread, if
  /// they are given one `budget_lock`.
  Wavefront(const BitGrid& bit_grid, const SparseCells& marks, Budget& budget, bool keeps_trail,
            std::mutex* budget_lock = nullptr);
  Wavefront(const Wavefront&) = delete;
  Wavefront& operator=(const Wavefront&) = delete;

  /// Forgets all waves, and starts one at `cell`. It may come back there, as to take a teleport.
  void start(KeySet keys, Cell cell);

  /// Makes one move. False, with no move made, when every wave has died.
  [[nodiscard]] bool advance();

  std::uint64_t moves() const { return moves_; }
  /// Charges the budget for the moves so far, which `advance` does only now and then.
  void pay();
  /// Those of the last move.
  std::span<const Arrival> arrivals() const { return arrivals_; }

  /// The wave of `keys` goes on from the arrival's cell too.
  void branch(const Arrival& arrival, KeySet keys);
  /// The arriving wave does not go on from this cell.
  static void halt(const Arrival& arrival) {
    arrival.place.flip_in(arrival.patch->front[arrival.place.colour]);
  }

  /// Whether the last move brought the wave of `keys` to `cell`.
  bool has_just_reached(KeySet keys, Cell cell) const;

  /// Appends the moves that led to a cell which the wave of `keys` has just reached. It needs a
  /// trail, and a wave may only have branched by taking the key on the cell.
  void trace(KeySet keys, Cell cell, std::uint8_t walker, Route& route) const;

 private:
  /// A set of keys, and a block or a cell.
  using KeysAndPlace = std::array<std::uint64_t, 2>;

  const Patch* find(KeySet keys, std::uint32_t block) const;
  Patch& find_or_add(KeySet keys, std::uint32_t block);
  Patch& add(KeySet keys, std::uint32_t block);
  void add_to_front(Patch& patch, BitPlace place);
  void wake(Patch& patch);
  void wake_beside(Patch& patch, unsigned sides);
  void put_dead_patches_to_sleep();
  void prune_dominated(Patch& patch);
  void note_arrivals(Patch& patch);

  /// Stands beside a patch where there is none.
  Patch nothing_{};
  const BitGrid& bit_grid_;
  const SparseCells& marks_;
  Budget& budget_;
  std::mutex* budget_lock_;
  bool keeps_trail_;
  unsigned colour_ = 0;
  std::uint64_t moves_ = 0;
  std::uint64_t unpaid_steps_ = 0;
  std::uint64_t steps_between_payments_ = 0;

  /// Those of the wave that was started. Its patches are by block, and null where it has none.
  KeySet first_keys_ = 0;
  Vector<Patch*> first_wave_;
  /// The patches of the waves that branched off, by their numbers.
  StateNumbers<KeysAndPlace> numbers_{budget_};
  Vector<Patch*> later_waves_{budget_};
  /// They never move, and are used again after `start`.
  std::size_t patches_in_use_ = 0;
  std::deque<Patch, Counted<Patch>> patches_{budget_};
  std::deque<Trail, Counted<Trail>> trails_{budget_};
  /// With a trail: the keys and the cell of each branch.
  StateNumbers<KeysAndPlace> branches_{budget_};

  /// By block.
  Vector<const Patch*> youngest_;
  Vector<Patch*> awake_{budget_};
  Vector<Arrival> arrivals_{budget_};
};

}  // namespace fewest::maze::bitboard
