#include "maze/informed/relax.hpp"

#include <algorithm>
#include <utility>

#include "base/digraph.hpp"

namespace fewest::maze::informed {
namespace {

using Kind = Condition::Kind;

KeySet keys_asked_in_full(const Condition& condition) {
  KeySet keys = 0;
  condition.for_each_term(
      [&](const Condition& term) { keys |= term.kind == Kind::all ? only(term.key) : 0; });
  return keys;
}

// A crate leaves a plate only as a walker steps onto it, so such a gate must also stand between
// every plate and every exit.
bool gates_bar_the_exits(const Rules& rules, KeyId key, Budget& budget) {
  const Level& level = rules.level();
  Flood flood(level.grid.size(), budget);
  for (const Cell start : level.starts) flood.add(start);
  for (const auto& [cell, given] : level.device_keys) {
    if (given != key || level.ground_at(cell) != Tile::plate) continue;
    if (level.starts.size() != 1) return false;
    flood.add(cell);
  }
  flood.run([&](Cell cell, Distance /*distance*/) {
    if (level.grid[cell] == Tile::teleport) flood.add(level.teleports.at(cell));
    for (const Direction direction : directions) {
      const Cell next = level.grid.next_to(cell, direction);
      const bool is_barred = level.grid[next] == Tile::gate &&
                             (keys_asked_in_full(level.conditions.at(next)) & only(key));
      if (level.grid[next] != Tile::wall && !is_barred) flood.add(next);
    }
  });
  const std::vector<Cell>& exits = rules.index().exits;
  return std::none_of(exits.begin(), exits.end(), [&](Cell exit) { return flood.contains(exit); });
}

bool always_holds(const Condition& condition) {
  return condition.kind == Kind::conjunction && condition.parts.empty();
}

/// What is left of a condition if its negations, and its atoms about `granted`, hold.
Condition eased_condition(const Condition& condition, KeySet granted) {
  if (condition.kind == Kind::negation) return {};
  if (condition.is_atom()) return (condition.keys() & granted) != 0 ? Condition() : condition;
  Condition rest{condition.kind};
  for (const Condition& part : condition.parts) {
    Condition left = eased_condition(part, granted);
    if (!always_holds(left)) {
      rest.parts.push_back(std::move(left));
    } else if (condition.kind == Kind::disjunction) {
      return {};
    }
  }
  return rest;
}

void make_ground_floor(Level& level, Cell cell) {
  if (level.grounds.erase(cell) == 0) level.grid[cell] = Tile::floor;
}

}  // namespace

KeySet keys_wanted_in_full(const Rules& rules, Budget& budget) {
  const Level& level = rules.level();
  KeySet wanted = level.goal == Goal::condition ? keys_asked_in_full(level.goal_condition) : 0;
  if (!rules.items().goal_needs_exit()) return wanted;
  KeySet at_gates = 0;
  for (const auto& gate : level.conditions) at_gates |= keys_asked_in_full(gate.second);
  for (const KeyId key : SetBits{at_gates & ~wanted}) {
    if (gates_bar_the_exits(rules, key, budget)) wanted |= only(key);
  }
  return wanted;
}

std::vector<Cell> obstacles_of(const Rules& rules) {
  const Level& level = rules.level();
  std::vector<Cell> cells = level.crates;
  for (const Cell cell : rules.index().special_cells) {
    const bool is_gap = level.grid[cell] == Tile::hole || level.grid[cell] == Tile::crumble;
    if (is_gap && !level.is_start(cell)) cells.push_back(cell);
  }
  return cells;
}

Level eased(const Rules& rules, const std::set<Cell>& kept) {
  const Level& given = rules.level();
  const KeySet granted =
      given.keys_of(Tile::toggle) | given.keys_of(Tile::plate) | given.dropped_keys();
  Level level = given;
  level.labels = {};
  level.drops.clear();
  level.device_keys.clear();
  std::erase_if(level.crates, [&](Cell crate) { return !kept.contains(crate); });
  for (const KeyId key : SetBits{granted}) level.keys[key] = {given.keys[key].name, false, 1};
  for (const Cell cell : rules.index().special_cells) {
    const Tile ground = given.ground_at(cell);
    const bool stays = (ground == Tile::crumble && kept.contains(cell)) ||
                       (ground == Tile::hole && given.crates.empty());
    if ((kind_of(ground).traits & trait::lossy) && !stays) make_ground_floor(level, cell);
  }
  for (const auto& [cell, needs] : given.conditions) {
    level.conditions[cell] = eased_condition(needs, granted);
    if (!always_holds(level.conditions[cell])) continue;
    const auto ground = level.grounds.extract(cell);
    level.grid[cell] = ground ? ground.mapped() : Tile::floor;
    level.conditions.erase(cell);
    level.wide_doors.erase(cell);
  }
  level.goal_condition = eased_condition(given.goal_condition, granted);
  return level;
}

bool can_be_eased(const Rules& rules) {
  const Level& level = rules.level();
  if (!level.has_ground(Tile::ice)) return true;
  const std::vector<Cell>& doors = rules.index().door_cells;
  return level.crates.empty() &&
         std::none_of(doors.begin(), doors.end(),
                      [&](Cell door) { return level.is_beside_ice(door); }) &&
         std::none_of(level.conditions.begin(), level.conditions.end(),
                      [&](const auto& gate) { return level.is_beside_ice(gate.first); });
}

bool can_keep_obstacles(const Rules& rules) {
  const Level& level = rules.level();
  return level.crates.empty() || !(level.has_ground(Tile::hole) || level.has_ground(Tile::crumble));
}

std::optional<Level> sokoban_of(const Rules& rules, KeySet wanted) {
  const Level& given = rules.level();
  wanted &= given.keys_of(Tile::plate);
  if (wanted == 0 || !given.teleports.empty() || given.has_ground(Tile::ice)) return std::nullopt;
  Level level{given.grid, given.starts, std::vector<Key>(1)};
  level.crates = given.crates;
  level.goal = Goal::condition;
  level.goal_condition.parts.push_back({Kind::all});
  if (rules.items().goal_needs_exit()) level.goal_condition.parts.push_back({Kind::exit});
  for (Cell cell = 0; cell < level.grid.size(); ++cell) {
    Tile& tile = level.grid[cell];
    const Tile ground = given.ground_at(cell);
    if (ground == Tile::plate && (wanted & only(given.device_keys.at(cell)))) {
      tile = Tile::plate;
      level.device_keys[cell] = 0;
    } else if (ground == Tile::exit) {
      tile = Tile::exit;
    } else {
      tile = tile == Tile::wall || is_button(tile) ? Tile::wall : Tile::floor;
    }
  }
  return level;
}

}  // namespace fewest::maze::informed
