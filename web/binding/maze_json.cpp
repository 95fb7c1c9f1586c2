#include "maze_json.hpp"

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/unicode.hpp"
#include "call.hpp"
#include "maze/model/replay.hpp"
#include "report/route_report.hpp"

namespace fewest::web {
namespace {

using maze::Cell;
using maze::Tile;
using report::JsonWriter;

/// What a cell holds other than floor, from the top down: each a role, and what follows its colon.
using CellKind = std::vector<std::pair<std::string_view, std::string>>;

/// Teleports are named by the digits from 2, in pairs, as in a text grid.
std::map<Cell, std::size_t> teleport_numbers(const maze::Level& level) {
  std::map<Cell, std::size_t> numbers;
  std::size_t next = 2;
  for (const auto& [from, to] : level.teleports) {
    if (numbers.emplace(from, next).second) numbers.emplace(to, next++);
  }
  return numbers;
}

std::string parameter_at(const maze::Level& level, Cell cell, Tile tile) {
  if (carries_key(tile)) return level.keys[key_of(tile)].name;
  if (tile == Tile::gate) return written(level, level.conditions.at(cell));
  if (level.device_keys.contains(cell)) return level.keys[level.device_keys.at(cell)].name;
  std::string dropped;
  for (std::size_t key = 0; tile == Tile::drop && key < level.keys.size(); ++key) {
    if (level.drops.at(cell) >> key & 1U)
      dropped += (dropped.empty() ? "" : ",") + level.keys[key].name;
  }
  return dropped;
}

/// A key that is taken, or a door that is open.
bool is_used(const maze::Rules& rules, const maze::Rules::State& state, Cell cell) {
  const maze::Item item = rules.items().at(cell);
  if (is_door_or_gate(item.tile)) return rules.items().access(state, item) == maze::Access::open;
  return item.bit != maze::no_bit && has_bit(state, item.bit);
}

void write_legs(JsonWriter& json, const maze::Rules& rules, const maze::Route& route) {
  std::size_t moves = 0;
  json.begin_array();
  for (const maze::Leg& leg : maze::replay(rules, route).legs) {
    moves += leg.steps.size();
    json.begin_object().field("end", moves);
    write_message(json.key("words"), report::describe(rules.level(), leg));
    json.end_object();
  }
  json.end_array();
}

}  // namespace

std::uint32_t page_cell(const maze::Level& level, Cell cell) {
  return level.grid.row_of(cell) * level.grid.columns() + level.grid.column_of(cell);
}

void write_cells(JsonWriter& json, const maze::Level& level) {
  const std::map<Cell, std::size_t> teleports = teleport_numbers(level);
  const auto kind_at = [&](Cell cell) {
    CellKind kind;
    const auto add = [&](Tile tile) {
      kind.emplace_back(kind_of(tile).role, tile == Tile::teleport
                                                ? std::to_string(teleports.at(cell))
                                                : parameter_at(level, cell, tile));
    };
    if (level.is_start(cell)) kind.emplace_back("start", "");
    if (level.has_crate(cell)) kind.emplace_back(maze::crate_kind.role, "");
    if (kind.empty() || level.grid[cell] != Tile::floor) add(level.grid[cell]);
    if (level.grounds.contains(cell)) add(level.ground_at(cell));
    return kind;
  };

  std::map<CellKind, char32_t> codes;
  json.key("rows").begin_array();
  for (std::uint32_t row = 0; row < level.grid.rows(); ++row) {
    std::string text;
    for (std::uint32_t column = 0; column < level.grid.columns(); ++column) {
      const auto next = static_cast<char32_t>(U'0' + codes.size());
      text +=
          to_utf8(codes.try_emplace(kind_at(level.grid.cell_at(row, column)), next).first->second);
    }
    json.value(text);
  }
  json.end_array().key("kinds").begin_object();
  for (const auto& [kind, code] : codes) {
    for (std::size_t layer = 0; layer < kind.size(); ++layer) {
      json.key(layer == 0 ? to_utf8(code) : "under").begin_object();
      json.field("role", kind[layer].first).field("name", kind[layer].second);
    }
    for (std::size_t layer = 0; layer < kind.size(); ++layer) json.end_object();
  }
  json.end_object();
}

void write_stage(JsonWriter& json, const maze::Rules& rules, const maze::Rules::State& state) {
  const maze::Level& level = rules.level();
  const maze::LevelIndex& index = rules.index();
  json.begin_object().key("hand").begin_array();
  for (std::size_t key = 0; key < level.keys.size(); ++key) {
    const std::uint64_t count = rules.items().in_hand(state, static_cast<maze::KeyId>(key));
    if (count == 0) continue;
    json.begin_object().field("name", level.keys[key].name).field("count", count).end_object();
  }
  json.end_array().key("used").begin_array();
  for (const auto* cells : {&index.key_cells, &index.door_cells, &index.special_cells}) {
    for (const Cell cell : *cells) {
      if (is_used(rules, state, cell)) json.value(page_cell(level, cell));
    }
  }
  json.end_array().key("holes").begin_array();
  for (const Cell cell : index.special_cells) {
    if (rules.is_hole(state, cell)) json.value(page_cell(level, cell));
  }
  json.end_array().key("crates").begin_array();
  for (const Cell cell : rules.crates(state)) json.value(page_cell(level, cell));
  json.end_array().end_object();
}

void write_playback(JsonWriter& json, const maze::Rules& rules, const maze::Route& route) {
  const maze::Level& level = rules.level();
  json.begin_object().key("starts").begin_array();
  for (const Cell start : level.starts) json.value(page_cell(level, start));
  json.end_array().key("steps").begin_array();

  maze::Rules::State state = rules.start();
  std::vector<maze::Rules::State> stages{state};
  for (const maze::Move move : route) {
    const Cell from = rules.walker(state, move.walker);
    const maze::Step made = rules.try_move(state, move).value();
    rules.apply(state, move, made);
    if (rules.without_walkers(state) != rules.without_walkers(stages.back()))
      stages.push_back(state);
    json.begin_object().field("walker", move.walker);
    json.field("move", std::string(1, maze::letter_of(move.direction)));
    json.field("from", page_cell(level, from)).field("entered", page_cell(level, made.entered));
    json.field("to", page_cell(level, made.landed)).field("stage", stages.size() - 1).end_object();
  }

  json.end_array().key("stages").begin_array();
  for (const maze::Rules::State& stage : stages) write_stage(json, rules, stage);
  write_legs(json.end_array().key("legs"), rules, route);
  json.field("wins", rules.is_goal(state)).end_object();
}

}  // namespace fewest::web
