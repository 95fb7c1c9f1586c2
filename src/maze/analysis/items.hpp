// What a player has taken and opened, as bits.
//
// A reusable key has one bit, which its cells and its doors share. A spent key has a bit for each
// cell and for each lock. So a key cell is empty, and a door open, exactly where its bit is set.
//
// Differences that can no longer matter are wiped out: once there are keys enough for every lock of
// a kind, all those locks count as open, and unless the goal asks for them, all its keys as taken.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "maze/census.hpp"
#include "maze/level.hpp"

namespace fewest::maze::analysis {

using Bit = std::uint16_t;

struct Inventory {
  std::array<std::uint64_t, (max_keys + max_spent_items) / 64> words{};

  bool has(Bit bit) const { return (words[bit / 64] >> bit % 64 & 1U) != 0; }
  void set(Bit bit) { words[bit / 64] |= std::uint64_t{1} << bit % 64; }

  Inventory& operator|=(const Inventory& other) {
    for (std::size_t word = 0; word < words.size(); ++word) words[word] |= other.words[word];
    return *this;
  }
  friend Inventory operator&(Inventory one, const Inventory& other) {
    for (std::size_t word = 0; word < one.words.size(); ++word)
      one.words[word] &= other.words[word];
    return one;
  }
  bool operator==(const Inventory&) const = default;
  bool contains(const Inventory& other) const { return (*this & other) == other; }
};

/// A state of play. A walker's place is a Cell or a Node, as the search has it.
struct Situation {
  Inventory inventory;
  std::array<std::uint32_t, max_walkers> places{};

  bool operator==(const Situation&) const = default;
};

struct SituationHash {
  std::size_t operator()(const Situation& situation) const;
};

/// A tile, with its bit if it is a key, a button or a door.
struct Item {
  Tile tile = Tile::floor;
  Bit bit = 0;
};

class Items {
 public:
  Items(const Level& level, const Census& census);

  Item at(Cell cell) const;
  /// How many words of an Inventory are in use.
  std::size_t words() const { return (bits_ + 63U) / 64; }
  const Inventory& start() const { return start_; }
  /// The bits of all spent locks.
  const Inventory& locks() const { return locks_; }
  /// The bits of the cells of one spent key.
  const Inventory& cells_of(KeyId key) const { return kinds_[key].cells; }
  /// How many bits the two have in common.
  std::uint64_t count(const Inventory& inventory, const Inventory& among) const;

  /// Whether it has all the keys that the goal asks for.
  bool is_complete(const Inventory& inventory) const { return inventory.contains(wanted_); }
  /// Whether a key is in hand to spend on a closed door.
  bool can_unlock(const Inventory& inventory, KeyId key) const;

  /// Takes a key, or opens a door.
  void use(Inventory& inventory, Item item) const;

 private:
  /// The bits of a spent key. Empty for a reusable one.
  struct Kind {
    Inventory cells;
    Inventory locks;
    std::uint32_t lock_count = 0;
  };

  void add(Cell cell);
  std::uint64_t found(const Inventory& inventory, KeyId key) const;
  void simplify(Inventory& inventory, KeyId key) const;

  const Level& level_;
  Bit bits_ = 0;
  std::map<KeyId, Bit> reusable_bits_;
  std::map<Cell, Bit> spent_bits_;
  std::vector<Kind> kinds_;
  Inventory start_, wanted_, locks_;
};

}  // namespace fewest::maze::analysis
