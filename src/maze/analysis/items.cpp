#include "maze/analysis/items.hpp"

#include <bit>

namespace fewest::maze::analysis {

std::size_t SituationHash::operator()(const Situation& situation) const {
  constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
  std::uint64_t hash = 0;
  for (const std::uint64_t word : situation.inventory.words)
    hash = (hash ^ hash >> 32) * odd + word;
  for (const std::uint32_t place : situation.places) hash = hash * odd + place;
  return static_cast<std::size_t>(hash ^ hash >> 32);
}

Items::Items(const Level& level, const Census& census) : level_(level), kinds_(level.keys.size()) {
  for (const Cell cell : census.key_cells) {
    add(cell);
    if (level.goal != Goal::exit) wanted_.set(at(cell).bit);
  }
  for (const Cell cell : census.door_cells) add(cell);

  for (const auto& [key, bit] : reusable_bits_) {
    const bool is_idle = level.goal == Goal::exit && !(census.doors & only(key));
    if (level.keys[key].held != 0 || is_idle) start_.set(bit);
  }
  for (std::size_t key = 0; key < kinds_.size(); ++key) simplify(start_, static_cast<KeyId>(key));
}

void Items::add(Cell cell) {
  const Tile tile = level_.grid[cell];
  const KeyId key = key_of(tile);
  if (!level_.keys[key].spent) {
    if (reusable_bits_.try_emplace(key, bits_).second) ++bits_;
    return;
  }
  if (!spent_bits_.try_emplace(level_.lock_of(cell), bits_).second) return;
  Kind& kind = kinds_[key];
  if (is_door(tile)) {
    kind.locks.set(bits_);
    ++kind.lock_count;
    locks_.set(bits_);
  } else {
    kind.cells.set(bits_);
  }
  ++bits_;
}

Item Items::at(Cell cell) const {
  const Tile tile = level_.grid[cell];
  if (!gives_key(tile) && !is_door(tile)) return {tile};
  const KeyId key = key_of(tile);
  return {tile,
          level_.keys[key].spent ? spent_bits_.at(level_.lock_of(cell)) : reusable_bits_.at(key)};
}

bool Items::can_unlock(const Inventory& inventory, KeyId key) const {
  return level_.keys[key].spent && found(inventory, key) > count(inventory, kinds_[key].locks);
}

void Items::use(Inventory& inventory, Item item) const {
  inventory.set(item.bit);
  if (gives_key(item.tile)) simplify(inventory, key_of(item.tile));
}

std::uint64_t Items::found(const Inventory& inventory, KeyId key) const {
  return level_.keys[key].held + count(inventory, kinds_[key].cells);
}

std::uint64_t Items::count(const Inventory& inventory, const Inventory& among) const {
  std::uint64_t total = 0;
  for (std::size_t word = 0; word < words(); ++word) {
    total += std::popcount(inventory.words[word] & among.words[word]);
  }
  return total;
}

void Items::simplify(Inventory& inventory, KeyId key) const {
  const Kind& kind = kinds_[key];
  if (!level_.keys[key].spent || found(inventory, key) < kind.lock_count) return;
  inventory |= kind.locks;
  if (level_.goal == Goal::exit) inventory |= kind.cells;
}

}  // namespace fewest::maze::analysis
