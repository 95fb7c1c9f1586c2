#include "maze/model/level.hpp"

#include <algorithm>
#include <cstring>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "messages/levels.hpp"

namespace fewest::maze {

namespace {

void for_each_part_of_a_condition(const Level& level, const auto& visit) {
  if (level.goal == Goal::condition) level.goal_condition.for_each(visit);
  for (const auto& gate : level.conditions) gate.second.for_each(visit);
}

}  // namespace

bool Level::has_ground(Tile ground) const {
  const auto tiles = grid.tiles();
  const auto is_it = [&](const auto& listed) { return listed.second == ground; };
  return std::memchr(tiles.data(), code_of(ground), tiles.size()) != nullptr ||
         std::any_of(grounds.begin(), grounds.end(), is_it);
}

bool Level::is_start(Cell cell) const {
  return std::find(starts.begin(), starts.end(), cell) != starts.end();
}

bool Level::has_crate(Cell cell) const {
  return std::binary_search(crates.begin(), crates.end(), cell);
}

bool Level::is_beside_ice(Cell cell) const {
  return std::any_of(directions.begin(), directions.end(), [&](Direction side) {
    return ground_at(grid.next_to(cell, side)) == Tile::ice;
  });
}

Cell Level::lock_of(Cell door) const {
  const auto wide = wide_doors.find(door);
  return wide == wide_doors.end() ? door : wide->second;
}

KeySet Level::held_keys() const {
  KeySet held = 0;
  for (std::size_t key = 0; key < keys.size(); ++key) held |= KeySet{keys[key].held != 0} << key;
  return held;
}

KeySet Level::spent_keys() const {
  KeySet spent = 0;
  for (std::size_t key = 0; key < keys.size(); ++key) spent |= KeySet{keys[key].spent} << key;
  return spent & ~keys_of(Tile::plate);
}

KeySet Level::counted_keys() const {
  KeySet counted = spent_keys() | dropped_keys() | keys_of(Tile::plate);
  for (const auto& drop : drops) {
    if (is_key(grid[drop.first])) counted |= only(key_of(grid[drop.first]));
  }
  for_each_part_of_a_condition(*this, [&](const Condition& part) {
    if (part.names_key() && part.kind != Condition::Kind::has) counted |= only(part.key);
  });
  return counted;
}

KeySet Level::dropped_keys() const {
  KeySet dropped = 0;
  for (const auto& drop : drops) dropped |= drop.second;
  return dropped;
}

KeySet Level::keys_of(Tile device) const {
  KeySet given = 0;
  for (const auto& [cell, key] : device_keys) given |= ground_at(cell) == device ? only(key) : 0;
  return given;
}

KeySet Level::keys_at_gates() const {
  KeySet named = 0;
  for (const auto& gate : conditions) named |= gate.second.keys();
  return named;
}

KeySet Level::keys_in_conditions() const {
  return keys_at_gates() | (goal == Goal::condition ? goal_condition.keys() : 0);
}

bool Level::has_condition(Condition::Kind kind) const {
  bool has = false;
  for_each_part_of_a_condition(*this, [&](const Condition& part) { has |= part.kind == kind; });
  return has;
}

std::string Level::door_label(KeyId key) const {
  std::string name = keys[key].name;
  if (!labels.from_editor && name.size() == 1) name[0] = upper_case(name[0]);
  return name;
}

Message place_name(const Level& level, Cell cell) {
  const std::uint32_t row = level.grid.row_of(cell);
  const std::uint32_t column = level.grid.column_of(cell);
  if (!level.labels.from_editor) return msg::at_cell(row, column);
  for (const Labels::Area& area : level.labels.areas) {
    if (row - area.top >= area.rows || column - area.left >= area.columns) continue;
    return msg::at_coord_in(column - area.left, row - area.top, printable(area.name));
  }
  return msg::at_coord(level.column_label(cell), level.row_label(cell));
}

std::string written(const Level& level, const Condition& condition) {
  using Kind = Condition::Kind;
  if (condition.kind == Kind::exit) return "exit";
  if (condition.is_atom()) {
    const std::string& name = level.keys[condition.key].name;
    if (condition.kind == Kind::has) return name;
    return condition.kind == Kind::all ? "all " + name : format("{} {}", condition.count, name);
  }
  std::string words = condition.kind == Kind::negation ? "not " : "";
  for (const Condition& part : condition.parts) {
    if (&part != condition.parts.data())
      words += condition.kind == Kind::conjunction ? " and " : " or ";
    // The kinds are in the order in which they bind.
    words += part.kind > condition.kind ? "(" + written(level, part) + ")" : written(level, part);
  }
  return words;
}

std::string written_goal(const Level& level) {
  if (level.goal == Goal::condition) return written(level, level.goal_condition);
  return std::string(goal_names[static_cast<std::size_t>(level.goal)]);
}

std::vector<Key> letter_keys() {
  std::vector<Key> keys(26);
  for (std::size_t key = 0; key < keys.size(); ++key) keys[key].name = static_cast<char>('a' + key);
  return keys;
}

}  // namespace fewest::maze
