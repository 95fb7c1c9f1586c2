#include "report/check_findings.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "maze/model/replay.hpp"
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

using Findings = std::span<const maze::Finding>;

constexpr std::size_t max_in_a_group = 4;

Message cells_of(const maze::Level& level, const maze::Pocket& pocket) {
  return pocket.cells == 1 ? thing_at(level, pocket.first)
                           : msg::cells_from(pocket.cells, place_name(level, pocket.first));
}

bool has_things_to_name(const maze::Pocket& pocket) {
  return pocket.cells > 1 && !pocket.things.empty();
}

Message describe_pocket(const maze::Level& level, const maze::Pocket& pocket) {
  if (!has_things_to_name(pocket)) return msg::is_never_reached(cells_of(level, pocket));
  return msg::found_pocket_with(cells_of(level, pocket), things_named(level, pocket.things));
}

/// Those that hold something come first, as only a few are named.
Message list_pockets(const maze::Level& level, const maze::Check& check, Findings findings) {
  std::vector<const maze::Pocket*> pockets;
  for (const bool is_empty : {false, true}) {
    for (const maze::Finding& finding : findings) {
      const maze::Pocket& pocket = check.pockets[finding.index];
      if (pocket.things.empty() == is_empty) pockets.push_back(&pocket);
    }
  }
  const auto words_for = [&](const maze::Pocket* pocket) {
    if (!has_things_to_name(*pocket)) return cells_of(level, *pocket);
    return msg::cells_with(cells_of(level, *pocket), things_named(level, pocket->things));
  };
  return linked(first_few(pockets, max_in_a_group, words_for), msg::then_item);
}

/// Each cell of a wide door that was read as several doors can be bypassed through the others.
Message with_join_hint(const Message& words, const maze::Level& level, Findings bypasses) {
  for (const maze::Finding& bypass : bypasses) {
    const maze::Cell door = bypass.place;
    for (const maze::Direction direction : maze::directions) {
      const maze::Cell next = level.grid.next_to(door, direction);
      if (level.grid[next] == level.grid[door] && level.lock_of(next) != door &&
          tile_name(level, next) == tile_name(level, door)) {
        return msg::suggest_join(words);
      }
    }
  }
  return words;
}

Message describe_bypass(const maze::Level& level, const maze::Bypass& bypass) {
  const Message door = thing_at(level, bypass.door);
  return bypass.route.empty() ? msg::found_bypass_by_win(door)
                              : msg::found_bypass(msg::n_moves(bypass.route.size()), door);
}

Message describe_soft_lock(const maze::Level& level, const maze::SoftLock& soft_lock) {
  const Message words = msg::found_soft_lock(describe_fatal_move(level, soft_lock));
  return soft_lock.is_shortest ? words : msg::perhaps_not_shortest(words);
}

Message describe_needed_keys(const maze::Level& level, Findings findings) {
  constexpr std::size_t max_needed_keys = 12;
  return msg::found_needed_key(
      all_of(first_few(findings, max_needed_keys, [&](const maze::Finding& finding) {
        const maze::Tile tile = level.grid[finding.place];
        return is_button(tile) ? thing_name(level, finding.place) : key_name(level, key_of(tile));
      })));
}

std::string unmatched_name(const maze::Level& level, const maze::Finding& finding) {
  return printable(level.labels.unmatched[finding.index].name);
}

/// What an event of the fatal move does to the player's chances. Empty if it does nothing.
Message effect_of(const maze::Rules& rules, const maze::Replay& play, const maze::Event& event) {
  using Kind = maze::Event::Kind;
  const maze::Level& level = rules.level();
  const Message place = place_name(level, event.cell);
  switch (event.kind) {
    case Kind::teleport: return msg::fatal_teleport(place);
    case Kind::unlock_door: {
      const maze::KeyId key = key_of(level.grid[event.cell]);
      const bool is_last = rules.items().in_hand(play.end, key) == 0;
      return (is_last ? msg::fatal_last_key : msg::fatal_key)(key_name(level, key));
    }
    case Kind::take_key: return msg::fatal_take(key_name(level, key_of(level.grid[event.cell])));
    case Kind::slide: return msg::fatal_slide();
    case Kind::push_crate: return msg::fatal_push(place);
    case Kind::fill_hole: return msg::fatal_fill(place);
    case Kind::crumble: return msg::fatal_crumble(place);
    case Kind::switch_on: return msg::fatal_switch_on();
    case Kind::switch_off: return msg::fatal_switch_off();
    case Kind::drop_keys: return msg::fatal_drop(key_names(level, event.keys));
    case Kind::pass_door: break;
  }
  return {};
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

Message describe(const maze::Level& level, const maze::Check& check, const maze::Finding& finding) {
  return describe(level, check, Findings(&finding, 1));
}

Message describe(const maze::Level& level, const maze::Check& check, Findings findings) {
  using Kind = maze::FindingKind;
  const maze::Finding& first = findings.front();
  const bool is_alone = findings.size() == 1;
  std::vector<maze::Cell> places;
  for (const maze::Finding& finding : findings) places.push_back(finding.place);
  const auto of_group = [&](const MessageId<2>& several) {
    return several(places.size(), things_at(level, places));
  };
  const auto of_things = [&](const MessageId<1>& one, const MessageId<2>& several) {
    return is_alone ? one(thing_at(level, first.place)) : of_group(several);
  };
  switch (first.kind) {
    case Kind::unsolvable: return describe(level, check.blockage);
    case Kind::soft_lock: return describe_soft_lock(level, check.soft_locks[first.index]);
    case Kind::unmatched_on_route: return describe_unmatched(level, findings);
    case Kind::door_without_key:
      return of_things(msg::found_door_without_key, msg::found_doors_without_key);
    case Kind::key_without_door:
      return of_things(msg::found_key_without_door, msg::found_keys_without_door);
    case Kind::unreachable:
      return is_alone ? describe_pocket(level, check.pockets[first.index])
                      : msg::found_pockets(findings.size(), list_pockets(level, check, findings));
    case Kind::bypassable_door:
      return with_join_hint(is_alone ? describe_bypass(level, check.bypasses[first.index])
                                     : of_group(msg::found_bypasses),
                            level, findings);
    case Kind::removable_key: return of_things(msg::found_removable_key, msg::found_removable_keys);
    default: return describe_needed_keys(level, findings);
  }
}

Message describe_unmatched(const maze::Level& level, Findings findings) {
  const auto words_for = [&](const maze::Finding& finding) {
    return msg::thing_at_place(unmatched_name(level, finding), place_name(level, finding.place));
  };
  return msg::found_unmatched(all_of(first_few(findings, max_in_a_group, words_for)));
}

Message with_unmatched(const Message& words, const maze::Level& level,
                       const maze::Solution& solution, const maze::Policy& policy) {
  std::vector<std::string> names;
  for (const maze::Finding& finding : unmatched_on_route(level, solution, policy)) {
    std::string name = unmatched_name(level, finding);
    const bool is_new = std::find(names.begin(), names.end(), name) == names.end();
    if (is_new && finding.severity != Severity::allowed) names.push_back(std::move(name));
  }
  if (names.empty()) return words;
  return msg::by_unmatched(
      words, all_of(first_few(names, max_in_a_group, [](const auto& name) { return name; })));
}

Message describe_fatal_move(const maze::Level& level, const maze::SoftLock& soft_lock) {
  const maze::Rules rules(level);
  const maze::Replay play = maze::replay(rules, soft_lock.route);
  std::vector<Message> effects;
  for (const maze::Event& event : play.last_events) {
    Message effect = effect_of(rules, play, event);
    if (!effect.empty()) effects.push_back(std::move(effect));
  }
  if (effects.empty()) effects.push_back(msg::fatal_one_way());

  const maze::Move fatal = soft_lock.route.back();
  Message way = direction_name(fatal.direction);
  if (level.starts.size() > 1) way = msg::way_of_walker(fatal.walker, way);
  const bool pushes = play.legs.back().pushes != 0;
  const Message thing = pushes ? msg::the_thing(Message(maze::crate_kind.noun, {}))
                               : thing_name(level, soft_lock.place);
  const bool goes_into = pushes || is_door_or_gate(level.grid[soft_lock.place]);
  return (goes_into ? msg::fatal_move_into : msg::fatal_move_onto)(
      soft_lock.route.size(), way, msg::thing_at_place(thing, place_name(level, soft_lock.place)),
      linked(std::move(effects), msg::and_also));
}

}  // namespace fewest::report
