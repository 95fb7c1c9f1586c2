// An inventory is what a player has taken and changed, as bits. This is what the bits mean.
//
// A reusable key has the bit of its KeyId, which its cells, its doors and its switches share. A
// counted key has a bit for each cell, and a spent one also for each lock. So a key cell is empty,
// and a door open, exactly where its bit is set. Then come the ground's bits: a plate is covered, a
// hole is filled, or crumbling floor has fallen and, in the next bit, been filled. Last, a counted
// key that can be dropped or switched has a word for how many it has lost in that way.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "maze/model/level_index.hpp"

namespace fewest::maze {

inline constexpr Bit no_bit = UINT32_MAX;

/// A tile, with its bit if it has one.
struct Item {
  Tile tile = Tile::floor;
  Bit bit = no_bit;
  /// Of a gate.
  const Condition* needs = nullptr;
};

enum class Access : std::uint8_t { open, takes_key, shut };

class Items {
 public:
  /// `level` must outlive the items.
  Items(const Level& level, const LevelIndex& index);

  Item at(Cell cell) const {
    const Tile tile = level_.grid[cell];
    if (carries_key(tile) && !(counted_ & only(key_of(tile)))) return {tile, key_of(tile)};
    return tile <= Tile::ice ? Item{tile} : numbered_item_at(cell);
  }

  /// Of a cell whose ground is a plate, a hole or crumbling floor.
  Bit ground_bit(Cell cell) const;

  /// The size of an inventory. It is at least 1.
  std::size_t words() const { return goal_bits_.size(); }
  /// How many of a word's low bits can be set.
  Bit width(std::size_t word) const {
    return word == (bits_ == 0 ? 0 : (bits_ - 1) / 64) ? bits_ - 64 * static_cast<Bit>(word) : 64;
  }
  /// The first word of the inventory at the start, before any crate is on a plate. The others are
  /// 0.
  KeySet held_at_start() const { return held_; }

  KeySet counted_keys() const { return counted_; }
  /// The bits of a counted key's cells.
  BitRange cells_of(KeyId key) const { return kinds_[key].cells; }
  BitRange locks() const { return locks_; }
  /// The bits of the first word that a counted door or a condition depends on.
  KeySet guard_bits() const { return guard_bits_; }

  /// 0 or 1 of a reusable key.
  std::uint64_t in_hand(ConstWords inventory, KeyId key) const;
  void set_in_hand(Words inventory, KeyId key, bool has_one) const;
  bool holds(const Condition& condition, ConstWords inventory, bool on_exit = false) const;

  /// Of a door or a gate. All else is open.
  Access access(ConstWords inventory, Item item) const {
    if (!is_door_or_gate(item.tile)) return Access::open;
    if (item.bit != no_bit && has_bit(inventory, item.bit)) return Access::open;
    return counted_ == 0 && item.needs == nullptr ? Access::shut : counted_access(inventory, item);
  }

  /// A goal is to have these bits, to stand on an exit if it needs one, and perhaps more.
  ConstWords goal_bits() const { return goal_bits_; }
  bool goal_needs_exit() const { return needs_exit_; }
  bool goal_is_only_bits() const { return rest_of_goal_.empty() && one_cell_wanted_ == 0; }
  KeySet keys_of_the_goal() const { return keys_of_the_goal_; }
  /// The bits of `assumed` count as set among the goal's bits of the first word.
  bool has_goal_bits(ConstWords inventory, KeySet assumed = 0) const;
  bool meets_goal(ConstWords inventory, bool on_exit, KeySet assumed = 0) const {
    return (on_exit || !needs_exit_) && has_goal_bits(inventory, assumed) &&
           (goal_is_only_bits() || meets_rest_of_goal(inventory, on_exit));
  }

  /// Wipes out differences that can no longer matter where nothing is ever lost. Once there are
  /// keys enough for every lock of a kind, all those locks count as open, and all its keys as
  /// taken, except for those that the goal or a condition asks for and those of `kept`. The
  /// inventory then no longer tells how many are in hand.
  void saturate(Words inventory, KeySet kept = 0) const {
    if (spent_on_locks_ != 0) saturate_spent_keys(inventory, kept);
  }

 private:
  /// Ascending.
  using BitsByCell = std::vector<std::pair<Cell, Bit>>;

  struct Kind {
    BitRange cells;
    BitRange locks;
    BitRange plates;
    /// The word of its losses, or 0.
    std::uint32_t losses = 0;
  };

  static Bit bit_at(const BitsByCell& bits, Cell cell);
  /// Returns the number of words.
  std::size_t number_items(const LevelIndex& index);
  void compile_goal(const LevelIndex& index);
  void find_guard_bits(const LevelIndex& index);
  Item numbered_item_at(Cell cell) const;
  Access counted_access(ConstWords inventory, Item item) const;
  bool meets_rest_of_goal(ConstWords inventory, bool on_exit) const;
  void saturate_spent_keys(Words inventory, KeySet kept) const;

  const Level& level_;
  KeySet counted_;
  KeySet in_conditions_;
  /// The keys that have a bit of their own.
  KeySet reusable_;
  KeySet held_;
  /// The spent keys that have locks.
  KeySet spent_on_locks_;
  KeySet guard_bits_ = 0;
  /// By KeyId. Empty where no key is counted.
  std::vector<Kind> kinds_;
  BitRange locks_;
  /// How many there are before the words of losses.
  Bit bits_ = std::bit_width(reusable_);
  /// The keys and locks, and the grounds, that have a bit of their own. A lock has its first cell.
  BitsByCell thing_bits_;
  BitsByCell ground_bits_;

  std::vector<std::uint64_t> goal_bits_;
  bool needs_exit_ = false;
  std::vector<const Condition*> rest_of_goal_;
  /// The counted keys of which the goal asks for any one cell.
  KeySet one_cell_wanted_ = 0;
  KeySet keys_of_the_goal_ = 0;
};

}  // namespace fewest::maze
