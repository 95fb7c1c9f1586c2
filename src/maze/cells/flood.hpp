// Breadth-first search of a Terrain, thousands of cells at a time.
//
// A flood holds one wave for each set of keys, and all of them make their moves together. A wave
// has a Patch in each block that it has entered, and only patches with a front are awake, so a
// move costs what its front touches and not what the grid measures. Whatever a wave with more keys
// has already reached is of no use to a wave with fewer, and is taken from it.
//
// A patch takes 1.6 KB, or 3.1 bits for each cell and key set; with a trail, 5.1 bits.
#pragma once

#include <cstdint>
#include <span>

#include "fewest/budget.hpp"
#include "fewest/detail/state_index.hpp"
#include "fewest/detail/storage.hpp"
#include "maze/cells/spread.hpp"
#include "maze/cells/terrain.hpp"
#include "maze/route.hpp"

namespace fewest::maze::cells {

/// What the move of one patch counts for in a Budget: about the cells of a front in open country.
inline constexpr std::uint64_t states_per_patch_move = 16;

/// About what one wave spends on a whole terrain of open ground.
inline std::uint64_t states_per_flood(const Terrain& terrain) {
  return states_per_patch_move * 2 * block_side * terrain.blocks().count();
}

/// A wave has come to a marked cell.
struct Arrival {
  Patch* patch;
  Place place;

  KeySet keys() const { return patch->keys; }
};

class Flood {
 public:
  /// The arguments must outlive the flood. Several floods may share them, each on its own thread.
  Flood(const Terrain& terrain, const Pins& marks, Budget& budget, bool keeps_trail);
  Flood(const Flood&) = delete;
  Flood& operator=(const Flood&) = delete;

  /// Forgets all waves, and starts one at `cell`.
  void start(KeySet keys, Cell cell);

  /// Makes one move. False, with no move made, when every wave has died or the budget is stopped.
  [[nodiscard]] bool advance();

  std::uint64_t moves() const { return moves_; }
  /// What the flood has cost since its start.
  std::uint64_t states() const { return states_; }
  /// Those of the last move.
  std::span<const Arrival> arrivals() const { return {arrivals_.begin(), arrivals_.size()}; }

  /// The wave of `keys` goes on from the arrival's cell too.
  void branch(const Arrival& arrival, KeySet keys) { seed(keys, arrival.place); }
  /// The arriving wave does not go on from this cell. Not for a flood that keeps a trail.
  static void halt(const Arrival& arrival) {
    arrival.place.flip_in(arrival.patch->front[arrival.place.colour]);
  }

  /// Whether the last move brought the wave of `keys` to `cell`.
  bool has_just_reached(KeySet keys, Cell cell) const;

  /// Appends the moves that led to a cell which the wave of `keys` has just reached. The flood must
  /// keep a trail, and a wave may only have branched by taking the key on the cell.
  void trace(KeySet keys, Cell cell, std::uint8_t walker, Route& route) const;

 private:
  /// Names a patch, and stands in for the problem that a StateIndex expects.
  struct Address {
    using State = Address;
    KeySet keys;
    std::uint64_t block;
  };

  Patch* find(KeySet keys, std::uint32_t block) const;
  /// Null where the budget has no room.
  Patch* find_or_add(KeySet keys, std::uint32_t block);
  void seed(KeySet keys, Place place);
  void wake(Patch& patch);
  void wake_beside(Patch& patch, unsigned sides);
  void put_dead_patches_to_sleep();
  void give_way(Patch& patch);
  void note_arrivals(Patch& patch);
  bool pay();

  /// Stands beside a patch where there is none.
  Patch nothing_{};
  const Terrain& terrain_;
  const Pins& marks_;
  Budget& budget_;
  bool keeps_trail_;
  unsigned colour_ = 0;
  std::uint64_t moves_ = 0;
  std::uint64_t states_ = 0;
  std::uint64_t unpaid_states_ = 0;
  std::uint64_t states_between_payments_ = 0;

  detail::StateIndex<Address> ids_;
  /// By id. Patches and trails are used again after `start`.
  detail::BlockList<Patch> patches_{budget_};
  detail::BlockList<Trail> trails_{budget_};

  /// By block.
  detail::Array<const Patch*> youngest_;
  detail::List<Patch*> awake_{budget_};
  detail::List<Arrival> arrivals_{budget_};
};

}  // namespace fewest::maze::cells
