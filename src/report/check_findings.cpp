#include "report/check_findings.hpp"

#include <algorithm>
#include <array>
#include <ostream>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "maze/model/replay.hpp"
#include "messages/reports.hpp"
#include "messages/routes.hpp"
#include "report/blockage_report.hpp"
#include "report/level_words.hpp"

namespace fewest::report {
namespace {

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

Message severity_name(Severity severity) {
  constexpr std::array names{&msg::severity_fault, &msg::severity_note, &msg::severity_allowed};
  return (*names[static_cast<std::size_t>(severity)])();
}

void write_par_fault(std::ostream& out, const Message& fault, const Screen& screen) {
  if (fault.empty()) return;
  out << "  " << screen.paint(Ink::bad, severity_name(Severity::fault))
      << " par: " << fault.in(screen.language) << '\n';
}

void write_par_fault(JsonWriter& json, const Message& fault) {
  if (fault.empty()) return;
  json.begin_object().field("name", "par").field("severity", "fault");
  json.field("message", fault.english()).end_object();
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
    case Kind::needed_key: break;
  }
  return describe_needed_keys(level, findings);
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

std::string allowance_for(const maze::Level& level, const maze::Finding& finding) {
  const std::int64_t row = level.row_label(finding.place);
  const std::int64_t column = level.column_label(finding.place);
  // An area's name is the user's text, which has no place in something to paste into a shell.
  const bool by_x_and_y = level.labels.from_editor && level.labels.areas.empty();
  return by_x_and_y ? format("{}:x{},y{}", name_of(finding.kind), column, row)
                    : format("{}:{},{}", name_of(finding.kind), row, column);
}

}  // namespace fewest::report
