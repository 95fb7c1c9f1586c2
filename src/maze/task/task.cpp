#include "maze/task/task.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace fewest::maze {
namespace {

void make_wall(Level& level, Cell cell) {
  level.grid[cell] = Tile::wall;
  level.teleports.erase(cell);
  level.wide_doors.erase(cell);
  level.conditions.erase(cell);
  level.drops.erase(cell);
  level.device_keys.erase(cell);
  level.grounds.erase(cell);
}

/// Makes each "all `key`" ask for `count` of it in hand.
void ask_for_count(Condition& condition, KeyId key, std::uint32_t count) {
  if (condition.kind == Condition::Kind::all && condition.key == key) {
    condition = {Condition::Kind::at_least, key, count};
  }
  for (Condition& part : condition.parts) ask_for_count(part, key, count);
}

/// Takes from a level what cannot bear on any play, so that it bears neither on the choice of
/// solver nor on what a check can decide:
///  - what nobody can reach is wall, except for exits and the keys that a condition or the goal
///    names, and a crate that nobody can reach is gone;
///  - plates that no push can change are floor, and give their keys from the start;
///  - a key that nothing asks for is held from the start, and no switch or drop changes it;
///  - a spent key with one lock is reusable.
/// Every test is made on the given level, and every change on a copy of it.
class Simplifier {
 public:
  Simplifier(const Rules& rules, const Reach& reach) : rules_(rules), reach_(reach) {}

  /// The simpler level, without labels. Nothing if it would be the same.
  std::optional<Level> run() {
    remove_unreachable_tiles();
    remove_unreachable_crates();
    settle_plates();
    hold_idle_keys();
    make_keys_reusable();
    return std::move(copy_);
  }

 private:
  /// A large level is copied only if it changes.
  Level& edit() {
    if (!copy_) copy_.emplace(level_).labels = {};
    return *copy_;
  }

  KeyId key_at(Cell cell) const { return key_of(level_.grid[cell]); }

  /// A counted key's cell gives it once, and another's again after a switch has taken it. So the
  /// gate or the drop that may be why such a key is counted has to stay.
  bool counts_a_switched_key(Cell cell) const {
    KeySet keys = level_.conditions.contains(cell) ? level_.conditions.at(cell).keys() : 0;
    if (level_.drops.contains(cell)) {
      keys |= level_.drops.at(cell) | (is_key(level_.grid[cell]) ? only(key_at(cell)) : 0);
    }
    return (keys & switched_ & index_.keys) != 0;
  }

  /// A plate counts wherever it lies, so its cell stays until the plate is settled.
  void remove(Cell cell) {
    if (level_.ground_at(cell) == Tile::plate || counts_a_switched_key(cell)) return;
    make_wall(edit(), cell);
  }

  void remove_unreachable_tiles() {
    // The cells of a wide door stay together, whichever of them can be reached.
    std::set<Cell> kept_locks;
    for (const auto& [cell, lock] : level_.wide_doors) {
      if (reach_.contains(cell) || level_.ground_at(cell) == Tile::plate) kept_locks.insert(lock);
    }
    for (const auto* cells : {&index_.door_cells, &index_.key_cells, &index_.special_cells}) {
      for (const Cell cell : *cells) {
        if (reach_.contains(cell) || kept_locks.contains(level_.lock_of(cell))) continue;
        if (!gives_key(level_.grid[cell]) || !(named_ & only(key_at(cell)))) remove(cell);
      }
    }
  }

  void remove_unreachable_crates() {
    const auto is_idle = [&](Cell crate) {
      return !reach_.contains(crate) && level_.ground_at(crate) != Tile::plate;
    };
    if (std::any_of(level_.crates.begin(), level_.crates.end(), is_idle)) {
      std::erase_if(edit().crates, is_idle);
    }
  }

  void settle_plates() {
    // A key's cells, switches and drops have no effect for as long as it has plates.
    const KeySet of_plates_alone = plated_ & ~(index_.keys | switched_ | level_.dropped_keys());
    const bool can_push = reach_.contains_any(level_.crates);
    for (const KeyId key : SetBits{of_plates_alone}) {
      std::vector<Cell> plates;
      for (const auto& device : level_.device_keys) {
        if (device.second == key) plates.push_back(device.first);
      }
      const bool matters = (asked_for_ & only(key)) && can_push && reach_.contains_any(plates);
      if (!matters) settle(key, plates);
    }
  }

  void settle(KeyId key, const std::vector<Cell>& plates) {
    Level& level = edit();
    std::uint32_t covered = 0;
    for (const Cell plate : plates) {
      covered += level_.has_crate(plate) ? 1 : 0;
      level.device_keys.erase(plate);
      if (level.grounds.erase(plate) == 0) level.grid[plate] = Tile::floor;
    }
    level.keys[key].spent = false;
    level.keys[key].held = covered;
    const auto all = static_cast<std::uint32_t>(plates.size());
    ask_for_count(level.goal_condition, key, all);
    for (auto& gate : level.conditions) ask_for_count(gate.second, key, all);
  }

  /// Their cells stay, since a check says when they come within reach.
  void hold_idle_keys() {
    for (const KeyId key : SetBits{index_.keys & ~asked_for_ & ~plated_}) {
      if (level_.keys[key].held != 0 && !level_.keys[key].spent) continue;
      edit().keys[key].held = 1;
      edit().keys[key].spent = false;
    }
    for (const auto& [cell, key] : level_.device_keys) {
      if (level_.grid[cell] != Tile::toggle || (asked_for_ & only(key))) continue;
      if (edit().device_keys.erase(cell) != 0) edit().grid[cell] = Tile::floor;
    }
    for (const auto& [cell, keys] : level_.drops) {
      if (!reach_.contains(cell) || is_subset(keys, asked_for_) || counts_a_switched_key(cell))
        continue;
      edit().drops[cell] &= asked_for_;
      if (edit().drops[cell] != 0) continue;
      edit().drops.erase(cell);
      if (level_.grid[cell] == Tile::drop) edit().grid[cell] = Tile::floor;
    }
  }

  void make_keys_reusable() {
    if (index_.traits & trait::lossy) return;
    std::array<std::uint32_t, max_keys> locks{};
    for (const Cell cell : index_.door_cells)
      locks[key_at(cell)] += level_.lock_of(cell) == cell ? 1 : 0;
    const Items& items = rules_.items();
    const KeySet spent = level_.spent_keys() & (index_.keys | index_.doors);
    for (const KeyId key : SetBits{spent & ~level_.keys_in_conditions()}) {
      const bool is_one_cell = items.cells_of(key).size() <= 1 && level_.keys[key].held == 0;
      if (locks[key] <= 1 && (is_one_cell || !(named_ & only(key)))) edit().keys[key].spent = false;
    }
  }

  const Rules& rules_;
  const Reach& reach_;
  const Level& level_ = rules_.level();
  const LevelIndex& index_ = rules_.index();
  const KeySet switched_ = level_.keys_of(Tile::toggle);
  const KeySet plated_ = level_.keys_of(Tile::plate);
  /// The keys that the goal or a gate names, and those together with the keys of the doors.
  const KeySet named_ = rules_.items().keys_of_the_goal() | level_.keys_in_conditions();
  const KeySet asked_for_ = named_ | index_.doors;
  std::optional<Level> copy_;
};

}  // namespace

// One simplification can lead to the next: a switch that is gone leaves its door shut for good.
Task::Task(const Level& level, Budget& budget) : original_(level), budget_(budget) {
  adopt(level);
  while (!index().has_plain_rules()) {
    std::optional<Level> simpler = Simplifier(rules(), reach()).run();
    if (!simpler) break;
    simplified_ = std::move(simpler);
    adopt(*simplified_);
  }
}

void Task::adopt(const Level& level) {
  rules_.emplace(level);
  reach_.reset();
  const std::uint64_t reach_bytes = index().open.words().size_bytes();
  memory_.resize(index().bytes() + reach_bytes + (simplified_ ? level.grid.size() : 0));
}

const Reach& Task::reach() const {
  if (!reach_) reach_ = reach_of(rules(), budget_);
  return *reach_;
}

Level walled_up(Level level, std::span<const Cell> cells) {
  const auto is_wall = [&](Cell cell) { return level.grid[cell] == Tile::wall; };
  for (const Cell cell : cells) {
    assert(!level.is_start(cell));
    make_wall(level, cell);
  }
  for (const auto& [from, to] : std::map(level.teleports)) {
    if (is_wall(to)) make_wall(level, from);
  }
  std::erase_if(level.crates, is_wall);
  // What is left of a wide door goes by its first cell.
  std::map<Cell, Cell> first_cells;
  for (auto& [cell, lock] : level.wide_doors)
    lock = first_cells.try_emplace(lock, cell).first->second;
  return level;
}

}  // namespace fewest::maze
