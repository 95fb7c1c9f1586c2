#include "maze/model/items.hpp"

#include <algorithm>
#include <bit>

namespace fewest::maze {

Items::Items(const Level& level, const LevelIndex& index)
    : level_(level),
      counted_(level.counted_keys()),
      in_conditions_(level.keys_in_conditions()),
      reusable_((index.keys | index.doors | level.held_keys() | level.keys_of(Tile::toggle) |
                 in_conditions_) &
                ~counted_),
      held_(level.held_keys() & ~counted_),
      spent_on_locks_(level.spent_keys() & index.doors) {
  goal_bits_.resize(index.has_plain_rules() && counted_ == 0 ? 1 : number_items(index));
  compile_goal(index);
  find_guard_bits(index);
}

std::size_t Items::number_items(const LevelIndex& index) {
  const Grid& grid = level_.grid;
  kinds_.resize(level_.keys.size());
  Bit next = std::bit_width(reusable_);
  const auto number = [&](const std::vector<Cell>& cells, BitsByCell& bits, Bit width,
                          auto has_bit) {
    const Bit first = next;
    for (const Cell cell : cells) {
      if (has_bit(cell)) bits.emplace_back(cell, std::exchange(next, next + width));
    }
    return BitRange{first, next};
  };
  for (const KeyId key : SetBits{counted_ & index.keys}) {
    kinds_[key].cells =
        number(index.key_cells, thing_bits_, 1, [&](Cell at) { return key_of(grid[at]) == key; });
  }
  locks_.first = next;
  for (const KeyId key : SetBits{spent_on_locks_}) {
    kinds_[key].locks = number(index.door_cells, thing_bits_, 1, [&](Cell at) {
      return key_of(grid[at]) == key && level_.lock_of(at) == at;
    });
  }
  locks_.end = next;
  const std::vector<Cell>& grounds = index.special_cells;
  for (const KeyId key : SetBits{level_.keys_of(Tile::plate)}) {
    kinds_[key].plates = number(grounds, ground_bits_, 1, [&](Cell at) {
      return level_.ground_at(at) == Tile::plate && level_.device_keys.at(at) == key;
    });
  }
  number(grounds, ground_bits_, 1, [&](Cell at) { return grid[at] == Tile::hole; });
  number(grounds, ground_bits_, 2, [&](Cell at) { return level_.ground_at(at) == Tile::crumble; });
  std::sort(thing_bits_.begin(), thing_bits_.end());
  std::sort(ground_bits_.begin(), ground_bits_.end());

  bits_ = next;
  std::uint32_t words = std::max(1U, (next + 63) / 64);
  const KeySet can_be_lost = level_.dropped_keys() | level_.keys_of(Tile::toggle);
  for (const KeyId key : SetBits{counted_ & can_be_lost}) kinds_[key].losses = words++;
  return words;
}

void Items::compile_goal(const LevelIndex& index) {
  if (level_.goal != Goal::condition) {
    needs_exit_ = level_.goal != Goal::keys;
    if (level_.goal == Goal::exit) return;
    const KeySet spent = level_.spent_keys();
    keys_of_the_goal_ = index.keys;
    one_cell_wanted_ = index.keys & counted_ & ~spent & ~level_.held_keys();
    goal_bits_[0] = index.keys & ~counted_;
    for (const KeyId key : SetBits{spent}) kinds_[key].cells.set_in(goal_bits_);
    return;
  }
  keys_of_the_goal_ = level_.goal_condition.keys();
  level_.goal_condition.for_each_term([&](const Condition& term) {
    if (term.kind == Condition::Kind::exit) {
      needs_exit_ = true;
    } else if (term.kind == Condition::Kind::all) {
      kinds_[term.key].cells.set_in(goal_bits_);
      kinds_[term.key].plates.set_in(goal_bits_);
    } else if (term.kind == Condition::Kind::has && (reusable_ & only(term.key))) {
      goal_bits_[0] |= only(term.key);
    } else {
      rest_of_goal_.push_back(&term);
    }
  });
}

void Items::find_guard_bits(const LevelIndex& index) {
  KeySet keys = (index.doors & counted_) | one_cell_wanted_ | level_.keys_at_gates();
  for (const Condition* term : rest_of_goal_) keys |= term->keys();
  guard_bits_ = keys & reusable_;
  for (const KeyId key : SetBits{keys & counted_}) guard_bits_ |= kinds_[key].cells.mask(0);
}

Bit Items::bit_at(const BitsByCell& bits, Cell cell) {
  const auto found = std::lower_bound(bits.begin(), bits.end(), std::pair(cell, Bit{0}));
  return found != bits.end() && found->first == cell ? found->second : no_bit;
}

Bit Items::ground_bit(Cell cell) const { return bit_at(ground_bits_, cell); }

Item Items::numbered_item_at(Cell cell) const {
  const Tile tile = level_.grid[cell];
  if (tile == Tile::gate) return {tile, no_bit, &level_.conditions.at(cell)};
  if (!carries_key(tile)) return {tile, ground_bit(cell)};
  return {tile, bit_at(thing_bits_, is_door(tile) ? level_.lock_of(cell) : cell)};
}

std::uint64_t Items::in_hand(ConstWords inventory, KeyId key) const {
  if (!(counted_ & only(key))) return (inventory[0] & reusable_) >> key & 1U;
  const Kind& kind = kinds_[key];
  if (kind.plates.size() != 0) return kind.plates.count_in(inventory);
  // The losses are negative, modulo 2^64, where a switch has given one.
  const std::uint64_t found = std::uint64_t{level_.keys[key].held} +
                              kind.cells.count_in(inventory) -
                              (kind.losses != 0 ? inventory[kind.losses] : 0);
  return found - std::min<std::uint64_t>(found, kind.locks.count_in(inventory));
}

void Items::set_in_hand(Words inventory, KeyId key, bool has_one) const {
  if (!(counted_ & only(key))) {
    inventory[0] = (inventory[0] & ~only(key)) | KeySet{has_one} << key;
  } else if (kinds_[key].plates.size() == 0) {
    inventory[kinds_[key].losses] += in_hand(inventory, key) - (has_one ? 1 : 0);
  }
}

bool Items::holds(const Condition& condition, ConstWords inventory, bool on_exit) const {
  return condition.holds([&](const Condition& atom) {
    if (atom.kind == Condition::Kind::exit) return on_exit;
    if (atom.kind != Condition::Kind::all) return in_hand(inventory, atom.key) >= atom.count;
    const Kind& kind = kinds_[atom.key];
    return kind.cells.count_in(inventory) == kind.cells.size() &&
           kind.plates.count_in(inventory) == kind.plates.size();
  });
}

Access Items::counted_access(ConstWords inventory, Item item) const {
  if (item.needs != nullptr) return holds(*item.needs, inventory) ? Access::open : Access::shut;
  if (in_hand(inventory, key_of(item.tile)) == 0) return Access::shut;
  return item.bit == no_bit ? Access::open : Access::takes_key;
}

bool Items::has_goal_bits(ConstWords inventory, KeySet assumed) const {
  if (!is_subset(goal_bits_[0], inventory[0] | assumed)) return false;
  for (std::size_t word = 1; word < words(); ++word) {
    if (!is_subset(goal_bits_[word], inventory[word])) return false;
  }
  return true;
}

bool Items::meets_rest_of_goal(ConstWords inventory, bool on_exit) const {
  for (const KeyId key : SetBits{one_cell_wanted_}) {
    if (kinds_[key].cells.count_in(inventory) == 0) return false;
  }
  return std::all_of(rest_of_goal_.begin(), rest_of_goal_.end(),
                     [&](const Condition* term) { return holds(*term, inventory, on_exit); });
}

void Items::saturate_spent_keys(Words inventory, KeySet kept) const {
  for (const KeyId key : SetBits{spent_on_locks_}) {
    const Kind& kind = kinds_[key];
    const std::uint64_t held = level_.keys[key].held;
    if (held + kind.cells.count_in(inventory) < kind.locks.size()) continue;
    kind.locks.set_in(inventory);
    if ((in_conditions_ | keys_of_the_goal_) & only(key)) continue;
    for (std::size_t word = 0; word < words(); ++word) {
      inventory[word] |= kind.cells.mask(word) & ~(word == 0 ? kept : 0);
    }
  }
}

}  // namespace fewest::maze
