#include "report/blockage_report.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "messages/levels.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"
#include "report/level_words.hpp"

namespace fewest::report {
namespace {

using maze::Blockage;
using maze::Tile;

constexpr std::size_t max_listed = 3;
constexpr int max_keys_named = 8;

Message how_far(const maze::Level& level, const Blockage& blockage) {
  Message cells = msg::player_reaches(blockage.reached_cells, blockage.open_cells);
  const int kinds = std::popcount(blockage.reached_keys);
  if (kinds == 0) return cells;
  return msg::reaches_with_keys(cells, kinds > max_keys_named
                                           ? msg::kinds_of_key(kinds)
                                           : key_names(level, blockage.reached_keys));
}

/// What the level has, besides walls and doors, that can keep a walker from a cell.
Message special_obstacles(const maze::Level& level) {
  const auto tiles = level.grid.tiles();
  std::vector<Message> kinds;
  if (std::any_of(tiles.begin(), tiles.end(), maze::is_one_way)) {
    kinds.push_back(msg::a_thing(noun_of(Tile::first_one_way)));
  }
  for (const Tile tile : {Tile::teleport, Tile::hole}) {
    if (level.has_ground(tile)) kinds.push_back(msg::a_thing(noun_of(tile)));
  }
  if (!level.crates.empty()) kinds.push_back(msg::a_thing(Message(maze::crate_kind.noun, {})));
  for (const Tile tile : {Tile::ice, Tile::crumble}) {
    if (level.has_ground(tile)) kinds.push_back(noun_of(tile));
  }
  return one_of(std::move(kinds));
}

Message describe_target(const maze::Level& level, const Blockage::Target& target) {
  const Message thing = thing_at(level, target.cell);
  if (target.obstacle == Blockage::Obstacle::walls) return msg::is_walled_off(thing);
  if (target.obstacle == Blockage::Obstacle::doors) return msg::is_behind_door(thing);
  const Message obstacles = special_obstacles(level);
  return obstacles.empty() ? msg::is_never_reached(thing) : msg::is_cut_off(thing, obstacles);
}

Message describe_lack(const maze::Level& level, const Blockage::Barrier& barrier) {
  const std::string name = printable(level.keys[barrier.key].name);
  if (level.keys_of(Tile::plate) & maze::only(barrier.key)) return msg::lacks_crate(name);
  if (level.keys_of(Tile::toggle) & maze::only(barrier.key)) return msg::lacks_switch(name);
  const Message key = key_name(level, barrier.key);
  switch (barrier.lack) {
    case Blockage::Lack::missing: return msg::lacks_key(key);
    case Blockage::Lack::locked_away: return describe_target(level, barrier.source);
    case Blockage::Lack::too_few: return msg::lacks_enough(key);
    case Blockage::Lack::left_behind: break;
  }
  return msg::lacks_way_back(key);
}

Message describe_barrier(const maze::Level& level, const Blockage::Barrier& barrier) {
  const Message door = thing_at(level, barrier.doors.front());
  const Message lack = describe_lack(level, barrier);
  return barrier.doors.size() == 1 ? msg::door_stays_shut(door, lack)
                                   : msg::doors_stay_shut(door, barrier.doors.size() - 1, lack);
}

Message describe_shortfall(const maze::Level& level, const Message& subject,
                           const Blockage::Shortfall& shortfall) {
  return msg::falls_short(subject, shortfall.needed, printable(level.keys[shortfall.key].name),
                          shortfall.reached);
}

Message describe_gate(const maze::Level& level, const Blockage::ShutGate& gate) {
  const Message door = msg::thing_at_place(msg::the_door(), place_name(level, gate.cell));
  if (!gate.shortfalls.empty()) return describe_shortfall(level, door, gate.shortfalls.front());
  return msg::door_stays_shut(
      door, msg::lacks_condition(printable(written(level, level.conditions.at(gate.cell)))));
}

/// One for each key, and for each condition, whose doors stay shut.
std::vector<Message> shut_doors(const maze::Level& level, const Blockage& blockage) {
  std::vector<Message> doors;
  doors.reserve(blockage.barriers.size());
  for (const auto& barrier : blockage.barriers) doors.push_back(describe_barrier(level, barrier));
  std::set<std::string> conditions;
  for (const Blockage::ShutGate& gate : blockage.gates) {
    if (conditions.insert(written(level, level.conditions.at(gate.cell))).second) {
      doors.push_back(describe_gate(level, gate));
    }
  }
  return doors;
}

/// It is true of any level with this goal that cannot be won.
Message condition_is_never_met(const maze::Level& level) {
  const maze::Condition& goal = level.goal_condition;
  const std::string words = printable(written_goal(level));
  if ((goal.keys() & level.keys_of(Tile::plate)) == 0) return msg::condition_not_in_one_play(words);
  const auto is_wanted = [&](const auto& device) { return device.second == goal.key; };
  const auto plates = std::count_if(level.device_keys.begin(), level.device_keys.end(), is_wanted);
  if (goal.kind == maze::Condition::Kind::all && std::ssize(level.crates) < plates) {
    return msg::too_few_crates(level.crates.size(), plates);
  }
  return msg::crates_not_on_plates(words);
}

/// For a level in which all that the goal asks for can be reached.
Message not_in_one_play(const maze::Level& level) {
  switch (level.goal) {
    case maze::Goal::keys: return msg::keys_not_in_one_play();
    case maze::Goal::keys_then_exit: return msg::keys_and_exit_not_in_one_play();
    case maze::Goal::condition: return condition_is_never_met(level);
    case maze::Goal::exit: break;
  }
  return msg::no_moves_meet_goal();
}

}  // namespace

Message describe(const maze::Level& level, const Blockage& blockage) {
  const bool has_condition = level.goal == maze::Goal::condition;
  if (blockage.stop != Stop::none) {
    return msg::as_sentence(has_condition ? condition_is_never_met(level)
                                          : msg::no_moves_meet_goal());
  }
  std::vector<Message> sentences;
  const auto add = [&](const Message& words) { sentences.push_back(msg::as_sentence(words)); };
  if (blockage.lacks_exit) add(msg::lacks_key(noun_of(Tile::exit)));
  if (!blockage.goal_shortfalls.empty()) {
    add(describe_shortfall(level, msg::the_goal(), blockage.goal_shortfalls.front()));
  }
  const auto& targets = blockage.targets;
  if (sentences.empty() && targets.empty()) add(not_in_one_play(level));
  for (std::size_t index = 0; index < std::min(targets.size(), max_listed); ++index) {
    add(describe_target(level, targets[index]));
  }
  if (targets.size() > max_listed) add(msg::more_keys_out_of_reach(targets.size() - max_listed));

  // Doors are beside the point where opening them all would bring nothing within reach.
  const auto is_behind_doors = [](const Blockage::Target& target) {
    return target.obstacle == Blockage::Obstacle::doors;
  };
  if (targets.empty() ? has_condition
                      : std::any_of(targets.begin(), targets.end(), is_behind_doors)) {
    const std::vector<Message> doors = shut_doors(level, blockage);
    std::for_each_n(doors.begin(), std::min(doors.size(), max_listed), add);
    if (doors.size() > max_listed) add(msg::more_doors_stay_shut(doors.size() - max_listed));
  }
  add(how_far(level, blockage));
  return linked(std::move(sentences), msg::then_words);
}

}  // namespace fewest::report
